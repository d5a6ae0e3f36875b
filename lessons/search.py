"""Searching the text that every reader of a lesson is shown."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from typing import NamedTuple

from django.utils.html import strip_tags

from lessons import queries
from lessons.library import glossary
from lessons.markup.html import HEADING, html
from lessons.models import Lesson, Revision

# Named one by one, so that questions, teachers' blocks and any new kind stay out.
SEARCHED = ("prose", "callout", "figure", "image", "listing", "recap")
LONGEST_QUERY, MOST_WORDS, MOST_HITS, EXCERPT_WORDS = 200, 10, 30, 36
WORD = re.compile(r"\w+")
ENDING = re.compile(r"(?<=\w{4})(ing|ed|es)$|(?<=\w{2}[^s])s$")


@dataclass(frozen=True)
class Passage:
    heading: str
    anchor: str
    text: str

    @cached_property
    def _folded(self) -> tuple[str, str]:
        return _fold(self.heading), _fold(self.text)

    @cached_property
    def _words(self) -> list[tuple[str, str]]:
        return [(word, _fold(word)) for word in self.text.split()]

    def score(self, stems: list[str]) -> int:
        """Zero unless each stem starts a word. A heading counts most, and then the phrase."""
        heading, text = self._folded
        counts = [10 * (stem in heading) + min(5, text.count(stem)) for stem in stems]
        if not counts or not all(counts):
            return 0
        phrase = re.search(r"\w*".join(stems), heading + text) if len(stems) > 1 else None
        return sum(counts) + 8 * bool(phrase)

    def excerpt(self, stems: list[str]) -> list[tuple[str, bool]]:
        """The words around the fullest match, each with whether it matches."""
        found = [(word, {s for s in stems if s in folded}) for word, folded in self._words]
        words = [(word, bool(matched)) for word, matched in found]

        def fullness(place: int) -> int:
            return len({s for _, matched in found[place : place + len(stems)] for s in matched})

        first = max(range(len(found)), key=fullness, default=0)
        start = max(0, first - EXCERPT_WORDS // 3)
        end, more = start + EXCERPT_WORDS, [("…", False)]
        return more * (start > 0) + words[start:end] + more * (end < len(words))


class Hit(NamedTuple):
    lesson: Lesson
    passage: Passage
    excerpt: list[tuple[str, bool]]


def in_lessons(query: str, revisions: Mapping[Lesson, Revision]) -> list[Hit]:
    """The best passages, and among equals the earliest in the course."""
    stems = _stems(query)
    if not stems:
        return []
    scored = [
        (score, lesson, passage)
        for lesson, revision in revisions.items()
        for passage in _passages(revision.digest, revision)
        if (score := passage.score(stems))
    ]
    scored.sort(key=lambda hit: -hit[0])
    return [Hit(lesson, each, each.excerpt(stems)) for _, lesson, each in scored[:MOST_HITS]]


def in_glossary(query: str) -> list[glossary.Term]:
    stems = _stems(query)
    return [term for term in glossary.terms().values() if Passage(term.name, "", "").score(stems)]


def _fold(text: str) -> str:
    """Each word after a space, with no case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "".join(f" {word}" for word in WORD.findall(plain))


def _stems(query: str) -> list[str]:
    return [f" {ENDING.sub('', word)}" for word in _fold(query).split()[:MOST_WORDS]]


@lru_cache(maxsize=4096)
def _passages(digest: str, revision: Revision) -> list[Passage]:
    """The digest is in the key because a restored database may give an id to another revision."""
    pieces = HEADING.split("\n".join(_shown(revision)))
    opening = f"{revision.question} {revision.summary} {_plain(pieces[0])}"
    sections = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    return [
        Passage(revision.title, "", opening),
        *(Passage(_plain(heading), unescape(at), _plain(text)) for at, heading, text in sections),
    ]


def _shown(revision: Revision) -> Iterator[str]:
    for block in queries.document_of(revision).blocks.values():
        if block.kind in SEARCHED:
            yield html(block.body)


def _plain(markup: str) -> str:
    return unescape(strip_tags(markup))
