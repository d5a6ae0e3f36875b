"""A student's own marks, less whatever is held from them."""

from dataclasses import dataclass
from decimal import Decimal

from academy.accounts.models import User
from academy.assignments.plans import Key, Plan, Standing
from academy.assignments.standings import standings_of
from academy.gradebook.marks import Mark, marks_of, total


@dataclass(frozen=True)
class OwnMark:
    mark: Mark
    held: set[Key]
    """A mark gives away whether its answers were right, so any of these hides it."""

    @property
    def to_do(self) -> bool:
        mark, standing = self.mark, self.mark.standing
        if mark.excused or mark.joined_later or not standing.opened:
            return False
        if standing.closed and mark.over:
            return False
        return not mark.complete if mark.questions else not mark.over


def own_marks(student: User, plans: list[Plan] | None = None) -> list[OwnMark]:
    """For the given assignments, or else for all of the student's present ones."""
    standings = standings_of(student)
    plans = [standing.plan for standing in standings] if plans is None else plans
    marks = marks_of(plans, [student.pk])[student.pk] if plans else []
    return [OwnMark(mark, _held(mark.standing, standings)) for mark in marks]


def _held(standing: Standing, standings: list[Standing]) -> set[Key]:
    others = [each for each in standings if each.assignment.pk != standing.assignment.pk]
    return standing.held | {
        key
        for key, item in standing.plan.items.items()
        if any(other.guards(key[0], item.question) for other in others)
    }


def own_total(marks: list[OwnMark]) -> Decimal | None:
    return total(own.mark for own in marks if not own.held)
