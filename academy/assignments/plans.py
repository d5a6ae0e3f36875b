"""An assignment with its questions, as the whole cohort gets it and as one student does."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from academy.assignments.models import Arrangement, Assignment, Part
from academy.assignments.scoring import ZERO, Deadline, rounded
from lessons.blocks.base import Question
from lessons.blocks.free_text import FreeText
from lessons.models import Revision
from lessons.queries import document_of

Key = tuple[int, str]
"""A question: its lesson's id and its block id."""


class Item(NamedTuple):
    """One scored question of an assignment."""

    number: int
    part: Part
    question: Question

    @property
    def key(self) -> Key:
        return self.part.lesson_id, self.question.id

    @property
    def worth(self) -> Decimal:
        return rounded(self.question.points)

    @property
    def by_hand(self) -> bool:
        return isinstance(self.question, FreeText)


@dataclass(frozen=True)
class Plan:
    assignment: Assignment
    parts: dict[int, Part]
    """By lesson id."""

    @cached_property
    def items(self) -> dict[Key, Item]:
        asked = [(p, q) for p in self.parts.values() for q in document_of(p.revision).questions]
        scored = [(part, question) for part, question in asked if question.scored]
        return {item.key: item for item in (Item(n, *each) for n, each in enumerate(scored, 1))}

    @cached_property
    def out_of(self) -> Decimal:
        return sum((item.worth for item in self.items.values()), ZERO)

    @cached_property
    def assessed(self) -> set[Key]:
        """The questions whose tries are limited and whose feedback can be held."""
        every = self.assignment.quiz
        return {key for key, item in self.items.items() if every or item.question.assessed}

    @cached_property
    def own_tries(self) -> list[int]:
        """The limits that its assessed questions have when the assignment sets none."""
        return sorted({self.items[key].question.tries for key in self.assessed})

    @cached_property
    def assessed_wordings(self) -> set[tuple[str, str]]:
        return {self.items[key].question.wording for key in self.assessed}

    def keep(self, question: Question) -> str:
        """A teacher reads only a student's last text."""
        return Assignment.Keep.LAST if isinstance(question, FreeText) else self.assignment.keep


def plans_of(assignments: QuerySet[Assignment]) -> list[Plan]:
    parts = Part.objects.select_related("lesson", "revision")
    parts = parts.defer(*(f"revision__{name}" for name in Revision.HEAVY))
    rows = assignments.select_related("cohort").prefetch_related(Prefetch("parts", parts))
    return [Plan(row, {part.lesson_id: part for part in row.parts.all()}) for row in rows]


def plan_of(assignment_id: int) -> Plan:
    return plans_of(Assignment.objects.filter(pk=assignment_id))[0]


USUAL = Arrangement()


@dataclass(frozen=True)
class Standing:
    """Where one student stands in an assignment, at one moment."""

    plan: Plan
    at: datetime
    arrangement: Arrangement = USUAL

    @property
    def assignment(self) -> Assignment:
        return self.plan.assignment

    @cached_property
    def deadline(self) -> Deadline:
        return self.assignment.deadline(self.arrangement.extended_to)

    @property
    def extended(self) -> bool:
        return self.deadline.due_at != self.assignment.due_at

    @property
    def opened(self) -> bool:
        return self.assignment.opens_at is None or self.assignment.opens_at <= self.at

    @property
    def days_late(self) -> int:
        return self.deadline.days_late(self.at)

    @property
    def late_cost(self) -> int:
        return self.deadline.cost(self.days_late)

    @property
    def ended_by_release(self) -> bool:
        """A release shows the keys, so it ends the assessed questions. It spares an extension."""
        extended_to = self.arrangement.extended_to
        running = extended_to is not None and self.at <= extended_to
        return self.assignment.released_at is not None and not running

    @property
    def closed(self) -> bool:
        """Whether assessed answers are no longer taken."""
        return self.ended_by_release or not self.deadline.takes(self.at)

    @property
    def released(self) -> bool:
        if self.assignment.feedback == Assignment.Feedback.BY_HAND:
            return self.opened and self.ended_by_release
        at_once = self.assignment.feedback == Assignment.Feedback.AT_ONCE
        return self.opened and (at_once or self.closed)

    @property
    def held(self) -> set[Key]:
        """The questions whose grades the student may not see here."""
        return set() if self.released else self.plan.assessed

    @property
    def guarded(self) -> set[Key]:
        """The questions of which the student may learn nothing anywhere else."""
        return set() if self.released and self.closed else self.plan.assessed

    def guards(self, lesson_id: int, question: Question) -> bool:
        return (lesson_id, question.id) in self.guarded or self.guards_the_like_of(question)

    def guards_the_like_of(self, question: Question) -> bool:
        """A teacher's copy of a lesson and its original would give each other's keys away."""
        return question.wording in self.plan.assessed_wordings and bool(self.guarded)
