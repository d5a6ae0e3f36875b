"""Whether each of a student's assignments is open, late, closed or released."""

import pickle
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.utils.timezone import now

from academy.accounts.models import User
from academy.assignments.models import Arrangement, Assignment, Sitting
from academy.assignments.outlines import AssignmentOutline, Item, Key, outlines_of
from academy.assignments.scoring import Deadline
from academy.cohorts.models import Membership
from lessons.blocks.base import Question

# A row for each assignment of a student's cohorts: whether they have any arrangement, which
# few do, and then what changes whenever the assignment's outline would.
ASSIGNED = Membership.objects.filter(
    role__in=Membership.TAKING, cohort__assignments__isnull=False
).values_list(
    Exists(Arrangement.objects.filter(student=OuterRef("user"))),
    *("cohort__assignments", "cohort__assignments__stamp"),
    *("cohort__name", "cohort__time_zone", "cohort__archived_at"),
)
NEVER_OPENED = Q(cohort__archived_at__isnull=False, opens_at__gt=F("cohort__archived_at"))
USUAL = Arrangement()
"""No extension, extra tries or excusal."""


@dataclass(frozen=True)
class AssignmentStatus:
    """One assignment for one student at one moment, with any extension or extra tries applied.

    Without an `arrangement`, it is the status for the cohort as a whole.
    """

    outline: AssignmentOutline
    at: datetime
    arrangement: Arrangement = USUAL
    sitting: Sitting | None = None
    """Of a test that they have started."""

    @property
    def assignment(self) -> Assignment:
        return self.outline.assignment

    @cached_property
    def deadline(self) -> Deadline:
        return self.assignment.deadline(self.arrangement.extended_to)

    @property
    def items(self) -> dict[Key, Item]:
        """The questions that this student is asked."""
        return self.outline.items

    @property
    def scored_by(self) -> Deadline:
        return self.deadline

    @property
    def extended(self) -> bool:
        return self.deadline.due_at != self.assignment.due_at

    @property
    def archived(self) -> bool:
        return self.deadline.archived_at is not None

    @property
    def clock(self) -> datetime:
        """The time by which work opens and falls due. Archiving a cohort stops it."""
        return self.deadline.archived_at or self.at

    @property
    def opened(self) -> bool:
        return self.assignment.opens_at is None or self.assignment.opens_at <= self.clock

    @property
    def days_late(self) -> int:
        return self.deadline.days_late(self.clock)

    @property
    def late_cost(self) -> int:
        return self.deadline.cost(self.days_late)

    @property
    def ended_by_release(self) -> bool:
        """A release shows the keys, so it ends the assessed questions. It spares an extension."""
        return self.assignment.released_at is not None and not self._extended_at(self.at)

    def _extended_at(self, moment: datetime) -> bool:
        extended_to = self.arrangement.extended_to
        return extended_to is not None and moment <= extended_to

    @property
    def over(self) -> bool:
        """Whether the time for it has passed, so that what is unanswered counts against them."""
        released_at = self.assignment.released_at if self.assignment.ends_on_release else None
        if released_at and not (self.archived and self.clock < released_at):
            return bool(self.days_late) or not self._extended_at(self.clock)
        return bool(self.days_late)

    @property
    def closed(self) -> bool:
        """Whether assessed answers are no longer taken."""
        return self.ended_by_release or not self.deadline.takes(self.at)

    @property
    def released(self) -> bool:
        """Archiving releases nothing early, as the cohort can be brought back."""
        feedback, closes_at = self.assignment.feedback, self.deadline.closes_at
        # A test waits for those with extra time, so a sweep releases it.
        on_closing = feedback == Assignment.Feedback.ON_CLOSING and not self.assignment.is_test
        if on_closing and closes_at and closes_at < self.at:
            return self.opened
        return self.opened and (self.ended_by_release or feedback == Assignment.Feedback.AT_ONCE)

    @property
    def held(self) -> set[Key]:
        """The questions whose grades the student may not see here."""
        return set() if self.released else self.outline.assessed

    @property
    def settled(self) -> set[Key]:
        """The assessed questions that take no more answers, and whose keys have been shown."""
        return self.outline.assessed if self.released and self.closed else set()

    @cached_property
    def guarded(self) -> set[Key]:
        """The questions of which the student may learn nothing anywhere else."""
        return set() if self.archived or self.settled else self.outline.assessed

    def guards(
        self, lesson_id: int, question: Question, in_: "AssignmentStatus | None" = None
    ) -> bool:
        """Whether it keeps back a question's feedback, as practice or `in_` another assignment.

        A copy of a lesson would give its original's keys away, so the wording counts too. Keys
        that an earlier assignment has shown stay in sight there until this one opens.
        """
        key = lesson_id, question.id
        if not self.guarded or (in_ and not self.opened and key in in_.settled):
            return False
        return key in self.guarded or question.wording in self.outline.assessed_wordings


class SittingStatus(AssignmentStatus):
    """A test for one student. Once they start, only their own clock or a teacher ends it."""

    @cached_property
    def items(self) -> dict[Key, Item]:
        """None until they start."""
        drawn = set(self.sitting.questions if self.sitting else ())
        return {key: item for key, item in self.outline.items.items() if key[1] in drawn}

    @property
    def scored_by(self) -> Deadline:
        """Only what was saved in time becomes an attempt, so none is late."""
        return Deadline()

    @cached_property
    def ends_at(self) -> datetime | None:
        """Extra time also runs past the window, by as much as it adds to the time allowed."""
        assignment, sitting = self.assignment, self.sitting
        if not sitting:
            return None
        factor, limit = float(sitting.factor), timedelta(minutes=assignment.minutes or 0)
        ends = [sitting.started_at + limit * factor] if limit else []
        if self.deadline.due_at:
            ends.append(self.deadline.due_at + assignment.time_allowed * (factor - 1))
        added = timedelta(minutes=assignment.added_minutes * factor, seconds=sitting.added_seconds)
        last = (min(ends) + added if ends else None, self.deadline.archived_at)
        return min(filter(None, last), default=None)

    @property
    def handed_in(self) -> bool:
        return bool(self.sitting and self.sitting.handed_in_at)

    @property
    def writing(self) -> bool:
        """Whether they have started, have time left, and have not handed in."""
        in_time = self.ends_at is None or self.at <= self.ends_at
        return bool(self.sitting) and not self.handed_in and in_time

    @property
    def opened(self) -> bool:
        return bool(self.sitting) or super().opened

    @property
    def days_late(self) -> int:
        return 0 if self.sitting else super().days_late

    @property
    def over(self) -> bool:
        return self.handed_in if self.sitting else super().over

    @property
    def closed(self) -> bool:
        return not self.writing if self.sitting else super().closed

    @property
    def released(self) -> bool:
        if not self.sitting:
            return self.opened and self.ended_by_release
        at_once = self.assignment.feedback == Assignment.Feedback.AT_ONCE
        return self.handed_in and (at_once or self.assignment.released_at is not None)


def status_of(
    outline: AssignmentOutline,
    at: datetime,
    arrangement: Arrangement = USUAL,
    sitting: Sitting | None = None,
) -> AssignmentStatus:
    """For one student."""
    kind = SittingStatus if outline.assignment.is_test else AssignmentStatus
    return kind(outline, at, arrangement, sitting)


def sittings_of(
    outlines: Iterable[AssignmentOutline], student_ids: Iterable[int]
) -> dict[tuple[int, int], Sitting]:
    """By assignment and student, without their drafts. It asks nothing if none is a test."""
    tests = [outline.assignment.pk for outline in outlines if outline.assignment.is_test]
    if not tests:
        return {}
    rows = Sitting.objects.filter(assignment__in=tests, student__in=student_ids)
    return {(row.assignment_id, row.student_id): row for row in rows.defer(*Sitting.HEAVY)}


class CachedOutline(NamedTuple):
    """What finds an assignment among the rest, and its outline, still pickled.

    Nothing in it can change, so threads share it.
    """

    pk: int
    lesson_ids: frozenset[int]
    assesses: bool
    pickled: bytes

    @classmethod
    def of(cls, outline: AssignmentOutline) -> "CachedOutline":
        row, pickled = outline.assignment, pickle.dumps(outline)  # Before it holds any blocks.
        assesses = row.quiz or row.is_test or bool(outline.assessed)
        return cls(row.pk, frozenset(outline.parts), assesses, pickled)


class Statuses:
    """A student's, the earliest deadline first. Each is loaded when it is first asked for.

    An archived cohort leaves those that had opened, as closed.
    """

    def __init__(self, student: User) -> None:
        rows = [] if student.is_guest else list(ASSIGNED.filter(user_id=student.pk))
        self._cached = _cached_outlines(frozenset(row[1:] for row in rows)) if rows else ()
        arrangements = Arrangement.objects.filter(student=student) if rows and rows[0][0] else ()
        self._arrangements = {each.assignment_id: each for each in arrangements}
        self._student, self._at = student, now()
        self._loaded: dict[int, AssignmentStatus] = {}
        self.assessing = self._where(lambda each: each.assesses)
        """Quizzes, tests, and any others that could keep a key back in some other lesson."""

    def every(self) -> list[AssignmentStatus]:
        return self._where(lambda each: True)

    def holding(self, lesson_ids: Set[int]) -> list[AssignmentStatus]:
        return self._where(lambda each: not each.lesson_ids.isdisjoint(lesson_ids))

    def _where(self, wanted: Callable[[CachedOutline], bool]) -> list[AssignmentStatus]:
        found = list(filter(wanted, self._cached))
        new = {each.pk: pickle.loads(each.pickled) for each in found if each.pk not in self._loaded}
        sittings = sittings_of(new.values(), [self._student.pk])
        for pk, outline in new.items():
            own = self._arrangements.get(pk, USUAL), sittings.get((pk, self._student.pk))
            self._loaded[pk] = status_of(outline, self._at, *own)
        return [self._loaded[each.pk] for each in found]


@lru_cache(maxsize=256)
def _cached_outlines(versions: frozenset[tuple[Any, ...]]) -> tuple[CachedOutline, ...]:
    """Every lesson page and answer asks, so they are kept until an assignment changes."""
    assignments = Assignment.objects.filter(pk__in=[pk for pk, *_ in versions])
    outlines = outlines_of(assignments.exclude(NEVER_OPENED), lessons=False)
    return tuple(map(CachedOutline.of, outlines))


def statuses_of(student: User) -> list[AssignmentStatus]:
    return Statuses(student).every()
