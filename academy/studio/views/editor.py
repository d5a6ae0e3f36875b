"""Writing a lesson."""

from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from academy.accounts.access import Request
from academy.assignments.access import lessons_for
from academy.studio import access, inserts, queries, warnings
from academy.studio.actions import drafts
from academy.studio.forms import PictureForm, SaveForm
from academy.studio.models import Picture
from academy.studio.rehearsal import Rehearsal
from academy.web.caching import kept_for_good
from academy.web.refusal import Refused
from academy.web.saving import Save
from academy.web.submitted import submitted
from lessons.importers import pictures, writing
from lessons.markup import MarkupError
from lessons.models import Lesson

# Even opened by itself, a drawing may run nothing and fetch nothing.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


@ensure_csrf_cookie
def edit(request: Request, lesson_id: int) -> HttpResponse:
    lesson = access.lesson_to_edit(request.user, lesson_id)
    draft = queries.draft_of(lesson)
    context = {
        "lesson": lesson,
        "draft": draft,
        "text": queries.text_of(draft),
        "menu": inserts.menu(),
        "others": access.lessons_beside(lesson).exclude(live=None),
        "picture_form": PictureForm(),
    }
    return render(request, "studio/edit.html", context)


@require_POST
def save(request: Request, lesson_id: int) -> HttpResponse:
    """Save the text, and reply with the parts of its page that the editor lacks."""
    lesson = access.lesson_to_edit(request.user, lesson_id)
    if "text" not in request.POST:
        raise Refused("No text was sent.", status=400)
    sent = Save(**submitted(request, SaveForm))
    try:
        draft = drafts.save(request.user, lesson, request.POST["text"], sent)
    except drafts.Conflict:
        return JsonResponse(_conflict(lesson), status=409)
    reply: dict[str, Any] = {"version": draft.version, "changed": draft.text is not None}
    try:
        bound = queries.bound(queries.text_of(draft))
    except MarkupError as problem:
        return JsonResponse(reply | _as_json(problem))
    document = bound.document
    parts = Rehearsal(request.user, lesson, teaches=True).parts(document, lessons_for(request.user))
    if found := warnings.in_page(bound, ((part["line"], part["html"]) for part in parts)):
        reply |= _as_json(found[0])
    held = set(request.POST.get("held", "").split())
    parts = [part | {"html": None} if part["key"] in held else part for part in parts]
    return JsonResponse(reply | {"title": document.front.title, "parts": parts})


def _as_json(problem: MarkupError) -> dict[str, Any]:
    return {"problem": {"line": problem.line, "text": problem.message}}


def _conflict(lesson: Lesson) -> dict[str, Any]:
    """The editor merges this text with its own, and shows the HTML if they clash."""
    draft = queries.draft_of(lesson)
    html = render_to_string("studio/conflict.html", {"draft": draft})
    return {"version": draft.version, "text": queries.text_of(draft), "html": html}


def runs(request: Request, lesson_id: int) -> HttpResponse:
    """The values and figures to pick from: those of the draft's runs, or of another experiment."""
    lesson = access.lesson_to_edit(request.user, lesson_id)
    try:
        offer = inserts.offer(queries.text_of(queries.draft_of(lesson)), request.GET.get("run", ""))
    except MarkupError as problem:
        return render(request, "studio/runs.html", {"problem": problem})
    return render(request, "studio/runs.html", {"offer": offer, "lesson": lesson})


@require_POST
def upload(request: Request) -> HttpResponse:
    access.require_writer(request.user)
    sent = submitted(request, PictureForm)
    name, data = sent["picture"]
    drafts.keep_pictures({name: data})
    options = {"src": pictures.address(name), "alt": sent["description"]}
    return JsonResponse({"markup": writing.directive("image", "", options)})


@kept_for_good
def picture(request: Request, name: str) -> HttpResponse:
    if not pictures.ADDRESS.fullmatch(pictures.address(name)):
        raise Http404
    return HttpResponse(
        get_object_or_404(Picture, name=name).data,
        content_type=pictures.TYPES[name.rpartition(".")[2]],
        headers={"Content-Security-Policy": PICTURE_POLICY},
    )
