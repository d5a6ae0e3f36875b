"""What rendering needs to know about whoever is reading."""

from dataclasses import dataclass, field
from typing import Any

from lessons.blocks.base import Block, Question, View


@dataclass
class Result:
    """The last answer, as far as its student may know of it."""

    status: str
    """A grade's status, or "pending", or "held" while feedback waits for release."""
    said: str
    message: str = ""
    detail: dict[str, Any] = field(default_factory=dict)
    earned: float | None = None
    comment: str = ""
    """The teacher's, on the mark that stands."""


@dataclass
class QuestionState:
    """What a question shows one student around its fields: tries left, hints and last result."""

    assessed: bool = False
    tries_left: int | None = None
    locked: str = ""
    """Why no further answer is taken."""
    hints: int = 0
    result: Result | None = None
    edited: bool = False
    """Whether the fields have changed since the last answer was sent."""
    finished: bool = False
    """Whether the explanation and model answers may be shown."""
    unset: str = ""
    """Why an assessed question earns nothing here."""


class Reader:
    """Someone who has done nothing yet, which is all that a preview needs."""

    reads_a_draft = False
    """A draft's blocks are new at every keystroke, so its HTML is cached by content."""
    catalogue_stamp = ""
    """If known, it saves asking the database whether the glossary has changed."""

    def __init__(self, slug: str, base: str = "", teaches: bool = False) -> None:
        self.slug = slug
        self.base = base or f"/lessons/{slug}/"
        """Blocks post to `BASE/ID/answer/` and its neighbours."""
        self.teaches = teaches

    def view(self, block: Block) -> View:
        return View()

    def number(self, question: Question) -> int | None:
        return None

    def question_state(self, question: Question) -> QuestionState:
        tries = question.tries if question.assessed else None
        return QuestionState(assessed=question.assessed, tries_left=tries)

    def draft_version(self, block: Block) -> tuple[str, int]:
        """Which of the block's drafts the page shows, and how often that has been saved."""
        return block.id, 0

    def precomputed_url(self, digest: str) -> str:
        """Where a block's `precomputed` data is fetched. With no address, the block carries it."""
        return ""
