"""A student's work, with what other apps add to it, in the form that rendering asks for."""

from collections.abc import Iterable
from typing import Any

from academy.coding.facts import ember_facts
from academy.gradebook.in_lesson import LessonMarks
from academy.lab import colab
from academy.submissions import polls
from academy.submissions.lesson_work import LessonWork
from academy.submissions.own_line import own_line
from lessons.blocks.base import Block, Question, View
from lessons.rendering import QuestionState, Reader


class StudentReader(Reader):
    def __init__(self, work: LessonWork) -> None:
        super().__init__(work.lesson.slug, work.base, work.student.can_teach)
        self.work, self.marks = work, LessonMarks(work)
        self.catalogue_stamp = work.lesson.catalogue_stamp
        self._facts: dict[str, Any] = {}

    def view(self, block: Block) -> View:
        return self.work.view(block, self.facts(block.needs))

    def draft_version(self, block: Block) -> tuple[str, int]:
        return self.work.draft_version(block)

    def precomputed_url(self, digest: str) -> str:
        return f"{self.work.lesson.get_absolute_url()}precomputed/{digest}.json"

    def number(self, question: Question) -> int | None:
        return self.work.number(question)

    def question_state(self, question: Question) -> QuestionState:
        state = self.work.question_state(question)
        if state.result and state.assessed and self.work.rules(question).released:
            state.result.earned, state.result.comment = self.marks.of(question)
        return state

    def facts(self, names: Iterable[str]) -> dict[str, Any]:
        """What a block names in its `needs`. Each is fetched once for the page."""
        for name in names:
            if name not in self._facts:
                self._facts[name] = self._fetch(name)
        return self._facts

    def _fetch(self, name: str) -> Any:
        match name:
            case "colab":
                return colab.folder()
            case "ember":
                return ember_facts(self.work)
            case "line":
                return own_line(self.work.student)
            case "totals":
                return polls.own_cohorts_totals(self.work)
            case "votes":
                return polls.own_votes(self.work, self.facts(["totals"]))
        raise LookupError(f"A block needs “{name}”, which nothing supplies.")
