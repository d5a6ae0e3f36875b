"""A cohort's totals for polls and predictions.

A total that moved by one vote would give that vote away. So a student's first answer is counted
once, in one cohort, and stays there whatever becomes of the student; and a private poll lets its
ballots in five at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from academy.cohorts.models import Membership
from academy.submissions.actions import before_taking
from academy.submissions.facts import supplies
from academy.submissions.models import Attempt, Ballot
from academy.submissions.sitting import Sitting
from academy.web.prepared import prepared
from lessons.blocks.base import Question, View
from lessons.blocks.poll import Poll
from lessons.models import Lesson

FEWEST = 5


@before_taking
def _cast_ballot(sitting: Sitting, question: Question, answer: Any) -> None:
    if not isinstance(question, Poll) or sitting.history[question.id]:
        return
    cohort_id, role = _place_of(sitting)
    if role == Membership.Role.STUDENT:
        Ballot.objects.create(
            cohort_id=cohort_id, lesson_id=sitting.lesson.pk, block_id=question.id, answer=answer
        )


def totals(cohort_id: int, lesson: Lesson, polls: Iterable[Poll]) -> dict[str, Any]:
    """`{"voters": n, "votes": {token: n}}` by block id, for those with enough ballots."""
    ballots = defaultdict(list)
    for block_id, answer in _ballots(cohort_id, lesson.pk):
        ballots[block_id].append(answer)
    tallies = {}
    for poll in polls:
        cast = ballots[poll.id]
        voters = len(cast) - (len(cast) % FEWEST if poll.private else 0)
        if voters >= FEWEST:
            tallies[poll.id] = {"voters": voters, "votes": Counter(chain(*cast[:voters]))}
    return tallies


@supplies("totals")
def _own_cohorts_totals(sitting: Sitting) -> dict[str, Any]:
    """Only for the polls that the student has answered, so that the class cannot sway them."""
    answered = [poll for poll in _polls(sitting) if poll.id in sitting.progress.done]
    cohort_id = _place_of(sitting)[0] if answered else None
    return totals(cohort_id, sitting.lesson, answered) if cohort_id else {}


@supplies("votes")
def _own_votes(sitting: Sitting) -> dict[str, Any]:
    """Each poll as the student sees it, with the option that they last sent as `picked`."""
    votes = dict(_recorded(sitting.student.pk, sitting.lesson.pk))
    facts = sitting.facts.fetch(Poll.needs)
    return {
        poll.id: poll.present(View(form={"answer": votes.get(poll.id, [])}, facts=facts))
        | {"title": poll.title or poll.id}
        for poll in _polls(sitting)
    }


def _polls(sitting: Sitting) -> list[Poll]:
    return [block for block in sitting.document.questions if isinstance(block, Poll)]


def _place_of(sitting: Sitting) -> tuple[Any, str]:
    """The cohort that set the lesson, or else the one last joined, and the person's role there."""
    roles = dict(_memberships(sitting.student.pk))
    standing = sitting.terms.standing
    cohort_id = standing.assignment.cohort_id if standing else next(reversed(roles), None)
    return cohort_id, roles.get(cohort_id, "")


@prepared
def _memberships(student: int) -> Any:
    return Membership.objects.filter(user=student).order_by("pk").values_list("cohort", "role")


@prepared
def _recorded(student: int, lesson: int) -> Any:
    recorded = Attempt.objects.filter(student=student, lesson=lesson, credit=None)
    return recorded.order_by("pk").values_list("block_id", "answer")


@prepared
def _ballots(cohort: int, lesson: int) -> Any:
    cast = Ballot.objects.filter(cohort=cohort, lesson=lesson)
    return cast.order_by("pk").values_list("block_id", "answer")
