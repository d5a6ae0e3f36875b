"""What the lessons offer to run live."""

from dataclasses import dataclass

from academy.accounts.models import User
from academy.assignments.access import lessons_for
from academy.assignments.own_tests import OwnTests
from lessons import queries
from lessons.blocks.base import Question
from lessons.blocks.live import STEPS, Live, Planned
from lessons.models import Revision


@dataclass(frozen=True)
class Offer:
    slug: str
    title: str
    revision: Revision
    questions: dict[str, Question]
    ready: list[Planned]

    @property
    def plan(self) -> list[Planned]:
        """The lesson's own sequence, or else a vote on each of its questions."""
        return self.ready or [step for name in self.questions for step in self.asking(name, "vote")]

    def asking(self, name: str, first: str, *sequels: str) -> list[Planned]:
        """Code is written in the lesson's editor, so it is never voted on."""
        if self.questions[name].deferred:
            return [Planned("exercise", question=name)]
        return [Planned(first, question=name), *map(Planned, sequels)]

    def check_open_to(self, user: User, plan: list[Planned]) -> None:
        """An assistant may not put up a question that they owe as a student."""
        asked = {step.question for step in plan} & self.questions.keys()
        OwnTests(user).check(self.revision.lesson_id, *(self.questions[name] for name in asked))

    @property
    def outline(self) -> list[str]:
        return [STEPS[step.name] for step in self.ready]


def offers(teacher: User) -> dict[str, Offer]:
    found = {}
    for lesson in lessons_for(teacher).values():
        document = queries.document_of(lesson.current)
        blocks = document.blocks.values()
        questions = {block.id: block for block in blocks if isinstance(block, Question)}
        ready = next((block.steps for block in blocks if isinstance(block, Live)), [])
        if ready or questions:
            found[lesson.slug] = Offer(lesson.slug, lesson.title, lesson.current, questions, ready)
    return found
