"""A cohort's totals for polls and predictions.

A student's first answer is counted once, in one cohort, and stays there whatever becomes of the
student. A teacher can see who has answered, so a private poll counts five answers at a time,
drawn by lot, and always leaves five or more out. Whatever the totals show, and however closely
they were watched, any one student's answer may be among those left out.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from random import SystemRandom
from typing import Any

from django.db import transaction

from academy.cohorts.models import Membership
from academy.submissions.lesson_work import LessonWork
from academy.submissions.models import Attempt, Tally, Voter
from lessons.blocks.base import View
from lessons.blocks.poll import Poll
from lessons.models import Lesson

STEP = 5
LEFT_OUT = 5
TALLIES = Tally.objects.values_list("block_id", "voters", "votes", "waiting", "private", named=True)


@transaction.atomic
def cast(
    cohort_id: int, lesson_id: int, block_id: str, answers: Mapping[int, Any], private: bool = True
) -> None:
    """Take in the answers, by user id, of those who have never voted in this poll."""
    poll: dict[str, Any] = {"lesson_id": lesson_id, "block_id": block_id}
    tally, _ = Tally.objects.select_for_update().get_or_create(cohort_id=cohort_id, **poll)
    voted = Voter.objects.filter(student__in=answers, **poll).values_list("student", flat=True)
    new = list(answers.keys() - set(voted))
    Voter.objects.bulk_create((Voter(student_id=pk, **poll) for pk in new), ignore_conflicts=True)
    tally.private |= private
    waiting = tally.waiting + [answers[pk] for pk in new]
    SystemRandom().shuffle(waiting)
    countable = max(0, len(waiting) - LEFT_OUT) if tally.private else len(waiting)
    let_in = countable - countable % STEP
    tally.voters += let_in
    tally.votes = _counted(tally.votes, waiting[:let_in])
    tally.waiting = waiting[let_in:]
    tally.save()


def cast_own(work: LessonWork, poll: Poll, answer: Any) -> None:
    cohort_id = _cohort_of(work)
    if cohort_id and (cohort_id, Membership.Role.STUDENT) in _memberships(work.student.pk):
        cast(cohort_id, work.lesson.pk, poll.id, {work.student.pk: answer}, poll.private)


def totals(cohort_id: int, lesson: Lesson, polls: Iterable[Poll]) -> dict[str, Any]:
    """`{"voters": n, "votes": {token: n}}` by block id, for those that have totals yet."""
    private = {poll.id: poll.private for poll in polls}
    found = {}
    for tally in TALLIES.filter(cohort_id=cohort_id, lesson_id=lesson.pk):
        if tally.voters and tally.block_id in private:
            since = [] if tally.private or private[tally.block_id] else tally.waiting
            votes = _counted(tally.votes, since)
            found[tally.block_id] = {"voters": tally.voters + len(since), "votes": votes}
    return found


def _counted(votes: dict[str, int], answers: list[list[str]]) -> Counter[str]:
    return Counter(votes) + Counter(chain(*answers))


def own_cohorts_totals(work: LessonWork) -> dict[str, Any]:
    """Only for the polls that the student has answered, so that the class cannot sway them."""
    answered = [poll for poll in _polls(work) if poll.id in work.progress.done]
    cohort_id = _cohort_of(work) if answered else None
    return totals(cohort_id, work.lesson, answered) if cohort_id else {}


def own_votes(work: LessonWork, facts: dict[str, Any]) -> dict[str, Any]:
    """Each poll as the student sees it, with the option that they last sent as `picked`."""
    recorded = Attempt.objects.filter(student=work.student, lesson=work.lesson, credit=None)
    votes = dict(recorded.order_by("pk").values_list("block_id", "answer"))
    return {
        poll.id: poll.present(View(form={"answer": votes.get(poll.id, [])}, facts=facts))
        | {"title": poll.title or poll.id}
        for poll in _polls(work)
    }


def _polls(work: LessonWork) -> list[Poll]:
    return [block for block in work.document.questions if isinstance(block, Poll)]


def _cohort_of(work: LessonWork) -> int | None:
    """The one that set the lesson, or else the one last joined."""
    if (status := work.policy.status) and not status.archived:
        return status.assignment.cohort_id
    return next((cohort_id for cohort_id, _ in _memberships(work.student.pk)), None)


def _memberships(student: int) -> Any:
    return Membership.objects.filter(user=student).order_by("-pk").values_list("cohort", "role")
