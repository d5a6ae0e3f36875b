"""What is in a student's ember, and what may stand in for the rest."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from academy.accounts.models import User
from academy.assignments.access import OpenLessons, lessons_for
from academy.datasets.access import tables_for
from academy.submissions.lesson_work import LessonWork
from academy.submissions.models import Attempt
from lessons import exercises
from lessons.blocks.base import Question
from lessons.blocks.code import Code
from lessons.blocks.python import package
from lessons.blocks.python.package import Ember
from lessons.listings import Lessons
from lessons.models import Lesson


class Written(NamedTuple):
    """One version of one function."""

    id: int
    function: str
    does: str
    lesson_id: int
    block_id: str
    mode: str
    status: str
    assignment_id: int | None
    arguments_added: int
    # A `ShelfIndex` does not load these.
    source: str = ""
    stand_ins: Mapping[str, str] = {}
    at: datetime | None = None

    def apart(self) -> list["Written"]:
        """One answer may write several functions."""
        if " " not in self.function:
            return [self]
        purposes = package.purposes(self.function.split(), self.does)
        return [self._replace(function=name, does=does) for name, does in purposes.items()]


COLUMNS = (
    *("pk", "version__function", "version__does", "lesson_id", "block_id", "mode", "status"),
    *("assignment_id", "version__arguments_added"),
)
VERSIONS = Attempt.objects.filter(version__isnull=False).exclude(
    mode=Attempt.Mode.PRACTICE, status=Attempt.Status.WRONG
)


class Shelf:
    """One student's functions, as far as they may know of them."""

    rows: Any = VERSIONS.values_list(*COLUMNS, "said", "version__stand_ins", "created_at")

    def __init__(self, student: User, *at_hand: LessonWork) -> None:
        self.student = student
        self.tables = tables_for(student)
        self._by_lesson = {work.lesson.pk: work.in_lesson for work in at_hand}

    @cached_property
    def history(self) -> dict[str, list[Written]]:
        """The versions that passed, oldest first. A held verdict stays unknown here too."""
        history: dict[str, list[Written]] = {}
        for written in self._written:
            if written.status == Attempt.Status.RIGHT and not self._is_held(written):
                history.setdefault(written.function, []).append(written)
        return history

    @cached_property
    def passed(self) -> dict[str, Written]:
        """The last version, unless an earlier one takes more arguments."""
        return {function: _fullest(versions) for function, versions in self.history.items()}

    @cached_property
    def importable(self) -> dict[str, Written]:
        """While a verdict is held, the last answer serves, right or wrong, and so tells nothing."""
        held = [each for each in self._written if self._is_held(each)]
        found: dict[str, list[Written]] = {}
        for each in (*held, *self.passed.values()):
            found.setdefault(each.function, []).append(each)
        return {function: _fullest(versions) for function, versions in found.items()}

    def ember_for(
        self, source: str, references: Mapping[str, str], without: Iterable[str] = ()
    ) -> Ember:
        """What the source may import: the student's own functions, and `references` in the gaps.

        A function of theirs is a gap too if the code passes it an argument that it has yet to gain.
        """
        left_out = set(without)
        own = {name: each.source for name, each in self.importable.items() if name not in left_out}
        sources = {**references, **own}
        reached = package.needed(package.reached_by(source, sources), sources)
        callers = [source, *(sources[name] for name in reached if name in sources)]
        own = {
            name: code
            for name, code in own.items()
            if name not in reached or not self.extension_for(name, callers)
        }
        gaps = (name for name in references if name not in own and name not in left_out)
        stand_ins = {name: references[name] for name in gaps if not self.withholds(name)}
        return Ember(own, stand_ins, tables=self.tables)

    def extension_for(self, function: str, callers: Iterable[str]) -> exercises.Exercise | None:
        """The exercise that adds an argument which this code passes, and their version lacks."""
        if len(self._writers.get(function, ())) < 2 or function not in self.importable:
            return None
        found = self._exercises(function)
        added = self.importable[function].arguments_added
        calling = [each for each in callers if function in package.reached_by(each, [function])]
        for exercise in sorted(found, key=lambda each: each.lesson.slug not in self.open_lessons):
            if any(exercise.block.outgrows(function, added, each) for each in calling):
                return exercise
        return None

    def has_outgrown(self, block: Code) -> bool:
        """Whether they have passed a later exercise, whose version stays in their ember."""
        passed = self.passed.get(block.function)
        return bool(passed and passed.arguments_added > len(block.adds))

    def name_of(self, function: str) -> str:
        """`fit` alone, or `linear.fit` if another module has one too."""
        name = package.split(function)[1]
        twins = any(each.endswith(f".{name}") and each != function for each in self._writers)
        return function.removeprefix("ember.") if twins else name

    def withholds(self, function: str) -> bool:
        """Whatever enters the sandbox can be read there, so a reference never stands in for an
        exercise that can still earn marks, or whose feedback is held."""
        return any(
            _still_counts(self._work_on(each.lesson), each.block)
            for each in self._exercises(function)
        ) or any(isinstance(q, Code) and function in q.functions for q in self._guarded)

    @cached_property
    def open_exercises(self) -> dict[str, list[exercises.Exercise]]:
        """By function, in course order."""
        found: dict[str, list[exercises.Exercise]] = {}
        for each in exercises.within(self.open_lessons.values()):
            found.setdefault(each.function, []).append(each)
        return found

    def exercise_for(self, function: str) -> exercises.Exercise | None:
        """The exercise where they passed it, or else the first open to them that writes it."""
        found = [e for e in self._exercises(function) if e.lesson.slug in self.open_lessons]
        passed = self.passed.get(function)
        theirs = [each for each in found if passed and each.lesson.pk == passed.lesson_id]
        same = [each for each in theirs if passed and each.block_id == passed.block_id]
        return next(iter(same or theirs or found), None)

    @cached_property
    def open_lessons(self) -> OpenLessons:
        at_hand = next(iter(self._by_lesson.values()), None)
        return at_hand.open_lessons if at_hand else lessons_for(self.student)

    @cached_property
    def _written(self) -> list[Written]:
        answers = sorted(Written(*row) for row in self.rows.filter(student_id=self.student.pk))
        return [each for answer in answers for each in answer.apart()]

    def _is_held(self, written: Written) -> bool:
        if written.mode != Attempt.Mode.ASSESSED:
            return False
        if not (lesson := self._lessons.with_id(written.lesson_id)):  # It is withdrawn.
            statuses = self.open_lessons.statuses
            sat = next((s for s in statuses if s.assignment.pk == written.assignment_id), None)
            return not sat or (written.lesson_id, written.block_id) in sat.held
        work = self._work_on(lesson)
        block = work.document.blocks.get(written.block_id)
        return isinstance(block, Code) and not work.rules(block).released

    @cached_property
    def _guarded(self) -> list[Question]:
        """The questions of tests that are not over, in lessons that are withdrawn for now."""
        return [
            status.outline.items[key].question
            for status in self.open_lessons.assigned.assessing
            for key in status.guarded
            if not self._lessons.with_id(key[0])
        ]

    @cached_property
    def _writers(self) -> dict[str, list[str]]:
        """For each function, its lesson's slug once for each exercise that writes it."""
        writers: dict[str, list[str]] = {}
        for slug, listing in self._lessons.listings.items():
            for function in listing.functions:
                writers.setdefault(function, []).append(slug)
        return writers

    def _exercises(self, function: str) -> list[exercises.Exercise]:
        slugs = dict.fromkeys(self._writers.get(function, ()))
        nearby = exercises.within(self._lessons[slug] for slug in slugs)
        return [each for each in nearby if each.function == function]

    @property
    def _lessons(self) -> Lessons:
        return self.open_lessons.published

    def _work_on(self, lesson: Lesson) -> LessonWork:
        if lesson.pk not in self._by_lesson:
            self._by_lesson[lesson.pk] = LessonWork.of(self.student, lesson, self.open_lessons)
        return self._by_lesson[lesson.pk]


class ShelfIndex(Shelf):
    """Which functions they have, without the code, which is most of the cost."""

    rows = VERSIONS.values_list(*COLUMNS)


def _fullest(versions: list[Written]) -> Written:
    return max(reversed(versions), key=lambda each: each.arguments_added)


def _still_counts(work: LessonWork, block: Code) -> bool:
    """Homework earns marks too, though its tries are free."""
    key, policy = (work.lesson.pk, block.id), work.policy
    statuses = filter(None, (policy.status, *policy.others))
    return (
        any(key in status.outline.items and not status.closed for status in statuses)
        or not work.rules(block).released
        or work.open_for_marks(block)
    )
