"""Blocks → the HTML of a lesson page, for a student or for a preview."""

from lessons.rendering.fragments import article, block_html, fields, part
from lessons.rendering.page import closing, opening, outline
from lessons.rendering.precomputed import precomputed_of
from lessons.rendering.reader import QuestionState, Reader, Result

__all__ = [
    "QuestionState",
    "Reader",
    "Result",
    "article",
    "block_html",
    "closing",
    "fields",
    "opening",
    "outline",
    "part",
    "precomputed_of",
]
