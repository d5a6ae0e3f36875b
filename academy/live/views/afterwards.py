"""What a session leaves behind. Students see the class's result and their own; never names."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from academy.accounts.access import Request
from academy.live import access, export
from academy.live import report as contents
from academy.live.archery import sight
from academy.live.models import Seat
from academy.live.steps import reveal
from academy.web.spreadsheets import csv_download


def report(request: Request, session_id: int) -> HttpResponse:
    session, kind = access.session_for_anyone(request.user, session_id)
    teaches = kind == Seat.Kind.TEACHER
    if not session.ended_at:
        return redirect("live:console" if teaches else "live:seat", session.pk)
    if session.original_id:
        return redirect("live:report", session.original_id)
    figures = session.report.figures
    if request.htmx:
        return HttpResponse(status=204, headers={} if figures is None else {"HX-Refresh": "true"})
    room, own = contents.finished(session), session.seats.filter(user=request.user).first()
    context = {
        "session": session,
        "teaches": teaches,
        "drawing": figures is None,
        "missed": access.sessions_missed_by(request.user).filter(pk=session.pk).exists(),
    } | contents.for_anyone(room, figures or {}, own)
    if teaches:
        context |= contents.for_teacher(room, session)
    else:
        context |= contents.for_student(room, request.user, own)
    return render(request, "live/report.html", context)


def replay(request: Request, session_id: int) -> HttpResponse:
    session, _ = access.session_for_anyone(request.user, session_id)
    room = contents.finished(session)
    rounds = [
        {
            "round": sight.conditions(range_.round),
            "length": range_.length,
            "arms": {
                index: arm | {"holes": reveal.pooled(range_, index)}
                for index, arm in sight.arms(range_, room.headcount).items()
            },
        }
        for range_ in room.played
    ]
    return render(request, "live/replay.html", {"session": session, "rounds": rounds})


def arrows(request: Request, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request.user, session_id)
    return csv_download(f"arrows-{session.pk}.csv", export.arrows(contents.finished(session)))


def participation_csv(request: Request, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request.user, session_id)
    return csv_download(f"participation-{session.pk}.csv", export.taking_part(session))
