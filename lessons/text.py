"""Bytes to text, for every file that people bring."""

from math import inf


def decoded(data: bytes) -> str | None:
    """None if the bytes are in none of the three encodings."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    # Valid UTF-8 is the shorter reading. The library's own pick often turns “€28” into “â‚¬28”.
    return min(map(str, readings), key=len, default=None)
