"""What an assignment's dates mean for one student, in a sentence or two."""

from collections.abc import Iterator
from datetime import datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from academy.assignments.models import Assignment
from academy.assignments.statuses import AssignmentStatus
from academy.assignments.templatetags.deadlines import deadline

register = template.Library()

NO_MORE = "Later answers earn no marks."


@register.filter
def rules(status: AssignmentStatus) -> SafeString:
    return mark_safe(" ".join(_sentences(status)))


def _sentences(status: AssignmentStatus) -> Iterator[str]:
    if not status.opened and not status.archived:
        yield _dated("It opens on {}.", status.assignment.opens_at, status)
    if status.arrangement.excused:
        yield "Your teacher says that you do not have to do it."
    elif status.archived:
        yield f"It closed when your teacher ended this class. {NO_MORE}"
    elif status.closed:
        yield from _why_closed(status)
    elif status.days_late:
        yield _dated("The deadline was {}.", status.deadline.due_at, status)
        cost = f", and lose {status.late_cost}% of their marks" if status.late_cost else ""
        yield f"Answers that you send now are late{cost}."
    elif status.deadline.due_at:
        yield from _when_due(status)
    if status.held and status.opened:
        yield f"You will see your results for its test questions {_when_shown(status)}."


def _why_closed(status: AssignmentStatus) -> Iterator[str]:
    if not status.ended_by_release:
        yield _dated("It closed on {}.", status.deadline.closes_at, status)
        yield NO_MORE
    elif status.outline.assessed:
        yield "Your teacher has shown the results, so its test questions take no more answers."


def _when_due(status: AssignmentStatus) -> Iterator[str]:
    own = status.deadline
    yield _dated("The deadline is {}.", own.due_at, status)
    if status.extended:
        yield "This includes your extra time."
    if own.late_days == 0:
        yield "Late answers earn no marks."
    elif own.penalty:
        yield f"Late answers lose {own.penalty}% of their marks for each day."


def _when_shown(status: AssignmentStatus) -> str:
    if status.assignment.feedback != Assignment.Feedback.ON_CLOSING:
        return "when your teacher shows them"
    if status.archived and status.deadline.closes_at:
        return _dated("on {}", status.deadline.closes_at, status)
    return "when it closes"


def _dated(words: str, moment: datetime | None, status: AssignmentStatus) -> SafeString:
    assert moment is not None
    return format_html(words, deadline(moment, status.assignment.cohort))
