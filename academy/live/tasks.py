from datetime import timedelta

from django.utils.timezone import now

from academy.celery import app
from academy.live.actions import pacing
from academy.live.models import Report, Session
from academy.live.room import Room
from academy.live.tournament import judging

PATIENCE = timedelta(seconds=30)
LONGEST_SESSION = timedelta(hours=12)


@app.task
def draw_report(report_id: int) -> None:
    from academy.live.figures import draw

    waiting = Report.objects.filter(pk=report_id, figures__isnull=True)
    if report := waiting.first():
        waiting.update(figures=draw(Room(report.session_id)))


@app.task
def shoot_tournament(step_id: int) -> None:
    if judging.shoot_some(step_id):
        shoot_tournament.delay(step_id)


@app.task
def sweep() -> None:
    # One that a teacher forgot to end would say “Live now” on every home page for ever.
    unended = Session.objects.filter(ended_at=None, original=None)
    for session in unended.filter(started_at__lt=now() - LONGEST_SESSION):
        pacing.end(session)
    pacing.take_down_held_answers()
    for step_id in judging.left_behind():
        shoot_tournament.delay(step_id)
    lost = Report.objects.filter(figures__isnull=True, queued_at__lt=now() - PATIENCE)
    for pk in list(lost.values_list("pk", flat=True)):
        if lost.filter(pk=pk).update(queued_at=now()):
            draw_report.delay(pk)
