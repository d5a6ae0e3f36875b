"""Starting a session, and changing its plan."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from academy.accounts.access import Request
from academy.cohorts.access import cohort_for_teacher
from academy.live import access, sequences
from academy.live.actions import pacing, planning
from academy.live.forms import RoundForm, StartForm
from academy.live.models import Session
from academy.web.refusal import Refused
from lessons.blocks.live import ASKING, Planned

ADDITIONS = {
    "round": ("shoot", "reveal"),
    "swap": ("swap", "reveal"),
    "fit": ("fit",),
    "tournament": ("tournament",),
    "vote": ("vote",),
    "peer": ("vote", "discuss", "again"),
    "exit": ("exit",),
}
GONE = "That lesson has changed since this page was opened. Reload it and choose again."


def start(request: Request, cohort_id: int) -> HttpResponse:
    cohort = cohort_for_teacher(request.user, cohort_id)
    offers, form = sequences.offers(request.user), StartForm(request.POST)
    if request.method != "POST":
        sessions = access.sessions_run_by(request.user).filter(cohort=cohort)
        context = {
            "cohort": cohort,
            "offers": offers.values(),
            "running": sessions.filter(ended_at=None),
            "ended": sessions.exclude(ended_at=None),
        }
        return render(request, "live/start.html", context)
    if not form.is_valid() or form.cleaned_data["lesson"] not in ("", *offers):
        raise Refused(GONE)
    mode = form.cleaned_data["mode"]
    if offer := offers.get(form.cleaned_data["lesson"]):
        offer.check_open_to(request.user, offer.plan)
    pacing.end_rehearsals(cohort)
    if offer:
        session = planning.start(cohort, offer.title, offer.plan, offer.revision, mode)
    else:
        session = planning.start(cohort, mode=mode)
    page = "live:projector" if mode == Session.Mode.PROJECTOR else "live:console"
    return redirect(page, session.pk)


def round_settings(request: Request, session_id: int, step_id: int) -> HttpResponse:
    session = access.session_for_teacher(request.user, session_id)
    round = access.round_in(session, step_id)
    form = RoundForm(request.POST or None, instance=round)
    if form.is_valid():
        planning.set_round(round, form.cleaned_data)
        return redirect("live:console", session.pk)
    return render(request, "live/round_settings.html", {"session": session, "form": form})


def add_steps(request: Request, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request.user, session_id)
    offers = sequences.offers(request.user)
    if request.method != "POST":
        context = {"session": session, "offers": offers.values()}
        return render(request, "live/add_steps.html", context)
    words = ADDITIONS.get(request.POST.get("add", ""), ())
    slug, _, question = request.POST.get("question", "").partition(" ")
    offer = offers.get(slug)
    if words and words[0] not in ASKING:
        planning.add_steps(session, [Planned(word) for word in words])
    elif words and offer and question in offer.questions:
        plan = offer.asking(question, *words)
        offer.check_open_to(request.user, plan)
        planning.add_steps(session, plan, offer.revision)
    else:
        raise Refused(GONE)
    return redirect("live:console", session.pk)
