import re

from django.http import Http404, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_POST

from academy.accounts.access import Request
from academy.study import actions
from academy.study.access import work_for
from academy.study.reader import StudentReader
from academy.submissions import drafts
from academy.submissions.draft_requests import count, form_of, origin_of, refuse
from academy.submissions.lesson_work import LessonWork
from academy.web.caching import kept_for_good
from academy.web.refusal import Refused
from lessons import rendering
from lessons.blocks.base import Block, HandsOn, Question
from lessons.blocks.errors import UnreadableAnswer

Kind = type[LessonWork]


@require_POST
def answer(request: Request, slug: str, block_id: str, kind: Kind = LessonWork) -> HttpResponse:
    work = work_for(request, slug, kind)
    question = work.block(block_id, Question)
    try:
        _check_page_is_current(request, work, question)
        actions.submit(work, question, form_of(request), origin_of(request))
    except UnreadableAnswer as problem:
        feedback = rendering.part("feedback", question, StudentReader(work), problem=str(problem))
        return HttpResponse(feedback, status=422)
    return HttpResponse(
        rendering.part("feedback", question, StudentReader(work)), headers=_done(work, question)
    )


@require_GET
def result(request: Request, slug: str, block_id: str, kind: Kind = LessonWork) -> HttpResponse:
    """A block afresh, or a question's feedback. While that is pending, nothing is swapped."""
    work = work_for(request, slug, kind)
    block = work.block(block_id, Block)
    if not isinstance(block, Question):
        return HttpResponse(rendering.block_html(block, StudentReader(work)))
    shown = work.question_state(block).result
    if shown and shown.status == "pending":
        return HttpResponse(status=204)
    return HttpResponse(rendering.part("feedback", block, StudentReader(work)))


@require_GET
@kept_for_good
def precomputed(request: Request, slug: str, digest: str) -> HttpResponse:
    """It can outweigh the rest of its lesson, which a browser must fetch anew on every visit."""
    for block in work_for(request, slug).document.blocks.values():
        if (found := rendering.precomputed_of(block)) and found.digest == digest:
            return HttpResponse(found.json, content_type="application/json")
    raise Http404


@require_POST
def hint(request: Request, slug: str, block_id: str, kind: Kind = LessonWork) -> HttpResponse:
    work = work_for(request, slug, kind)
    question = work.block(block_id, Question)
    actions.take_hint(work, question, seen=count(request.POST.get("seen", "")))
    return HttpResponse(rendering.part("hints", question, StudentReader(work), fresh=True))


@require_POST
def draft(request: Request, slug: str, block_id: str, kind: Kind = LessonWork) -> HttpResponse:
    work = work_for(request, slug, kind)
    block = work.block(block_id, Block)
    try:
        actions.save_draft(work, block, form_of(request), origin_of(request))
    except drafts.Conflict as conflict:
        return refuse(conflict)
    return HttpResponse(status=204, headers=_version(work, block))


@require_POST
def state(request: Request, slug: str, block_id: str, kind: Kind = LessonWork) -> HttpResponse:
    work = work_for(request, slug, kind)
    block = work.block(block_id, HandsOn)
    try:
        shown = actions.advance(work, block, form_of(request), origin_of(request))
    except drafts.Conflict as conflict:
        return refuse(conflict)
    except UnreadableAnswer as problem:
        return HttpResponse(str(problem), status=400, content_type="text/plain; charset=utf-8")
    if request.htmx.target:  # A block with no script of its own is drawn afresh.
        return HttpResponse(
            rendering.block_html(block, StudentReader(work)), headers=_done(work, block)
        )
    return JsonResponse(shown, headers=_done(work, block) | _version(work, block))


@require_POST
def place(request: Request, slug: str) -> HttpResponse:
    where = request.POST.get("place", "")
    if not re.fullmatch(r"[\w-]{1,100}", where):
        raise Refused("That is not a place in a lesson.", status=400)
    actions.keep_place(work_for(request, slug), where)
    return HttpResponse(status=204)


def _check_page_is_current(request: Request, work: LessonWork, question: Question) -> None:
    """A tab left open must not spend a try, or miss an assignment, without its student knowing."""
    if request.headers.get("X-Revision") not in (None, str(work.policy.revision.pk)):
        raise UnreadableAnswer("This lesson has changed since you opened it. Reload the page.")
    seen = request.headers.get("X-Terms")
    if seen not in (None, work.policy.tag) and (seen or work.rules(question).assessed):
        raise UnreadableAnswer(
            "The way that this lesson is set has changed since you opened it. "
            "Reload the page to see how your answers count."
        )


def _version(work: LessonWork, block: Block) -> dict[str, str]:
    return {"X-Draft-Version": str(work.draft_version(block)[1])}


def _done(work: LessonWork, block: Block) -> dict[str, str]:
    return {"X-Steps-Done": str(work.steps_done), "X-Step-Done": block.id}
