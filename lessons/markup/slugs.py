"""Names for addresses and blocks, which must not collide."""

from collections.abc import Callable
from itertools import count


def first_free(stem: str, is_free: Callable[[str], bool]) -> str:
    """“fares”, or else “fares-2”, “fares-3” and so on."""
    return next(filter(is_free, (f"{stem}-{n}" if n > 1 else stem for n in count(1))))
