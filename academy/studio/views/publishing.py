"""Reviewing a draft, publishing it, and going back."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from academy.accounts.access import Request
from academy.studio import access, checks, queries, slips
from academy.studio.actions import drafts, publishing
from academy.studio.comparing import lines
from academy.studio.comparing.review import as_bound, review
from academy.studio.forms import PublishForm, VersionForm
from academy.web.submitted import submitted


def publish(request: Request, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_to_edit(request.user, lesson_id)
    if request.method == "POST":
        revision = publishing.publish(request.user, lesson, **submitted(request, PublishForm))
        messages.success(request, f"Revision {revision.number} is published.")
        return redirect("studio_history", lesson.pk)
    draft = queries.draft_of(lesson)
    bound, problems = checks.checked(lesson, queries.text_of(draft))
    context = {
        "lesson": lesson,
        "draft": draft,
        "problems": problems,
        "slips": slips.in_lesson(bound) if bound else [],
        "review": review(lesson, bound) if bound else None,
        "form": PublishForm(initial={"version": draft.version}),
    }
    return render(request, "studio/publish.html", context)


def history(request: Request, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_to_edit(request.user, lesson_id)
    revisions = lesson.revisions.select_related("author").order_by("-number")
    context = {"lesson": lesson, "draft": queries.draft_of(lesson), "revisions": revisions}
    return render(request, "studio/history.html", context)


def revision(request: Request, lesson_id: int, number: int) -> HttpResponse:
    lesson = access.lesson_to_edit(request.user, lesson_id)
    chosen = access.revision_of(lesson, number)
    if request.method == "POST":
        publishing.roll_back(request.user, chosen)
        messages.success(request, f"Students now see revision {number}.")
        return redirect("studio_history", lesson.pk)
    earlier = lesson.revisions.filter(number=number - 1).first()
    context = {
        "lesson": lesson,
        "draft": queries.draft_of(lesson),
        "revision": chosen,
        "own_changes": lines.hunks(earlier.source if earlier else "", chosen.source),
        "review": None if chosen == lesson.live else review(lesson, as_bound(chosen)),
    }
    return render(request, "studio/revision.html", context)


@require_POST
def withdraw(request: Request, lesson_id: int) -> HttpResponse:
    publishing.withdraw(request.user, access.lesson_to_edit(request.user, lesson_id))
    messages.success(request, "The lesson is closed to students. Publish it to open it again.")
    return redirect("studio_history", lesson_id)


@require_POST
def discard(request: Request, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_to_edit(request.user, lesson_id)
    drafts.discard(request.user, lesson, **submitted(request, VersionForm))
    messages.success(request, "The draft is discarded.")
    return redirect("studio")
