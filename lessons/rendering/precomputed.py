"""What a hands-on block works out beforehand for every setting, as its widget gets it."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

import orjson

from lessons.blocks.base import Block, HandsOn


class Precomputed(NamedTuple):
    json: str
    digest: str


@lru_cache(maxsize=1024)
def precomputed_of(block: Block) -> Precomputed | None:
    if not isinstance(block, HandsOn) or (data := block.precomputed()) is None:
        return None
    encoded = orjson.dumps(data)
    return Precomputed(encoded.decode(), sha256(encoded).hexdigest()[:20])
