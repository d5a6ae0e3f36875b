"""A term's work, made quickly."""

from datetime import timedelta
from random import Random

from django.utils.timezone import now

from academy.assignments.actions import set_assignment
from academy.demo.classwork import Classwork
from academy.submissions.models import Attempt
from lessons import queries


def built_in_lessons():
    return [lesson for lesson in queries.published().values() if lesson.built_in_id]


def set_weekly(cohort, lessons, **terms):
    """A lesson each week. The last was this morning, so the whole cohort counts as active."""
    return [
        set_assignment(
            cohort, [lesson], title=lesson.title, due_at=now() - timedelta(weeks=ago), **terms
        )
        for lesson, ago in zip(lessons, reversed(range(len(lessons))), strict=True)
    ]


def do_all(students, assignments):
    work = Classwork(Random(len(students)))
    for assignment in assignments:
        part = assignment.parts.get()
        for student in students:
            work.sit(student, part, assignment.due_at or now(), work.chance.uniform(0.5, 1))
        work.save()
    # The grading benchmark times the sandbox. Here code only has to have a grade.
    Attempt.objects.filter(status="pending").update(status="right", credit=1)
