"""The last step of every session. Reaching it ends the session."""

from django.utils.timezone import now

from academy import events
from academy.live.archery import result
from academy.live.models import Report, Round, Step
from academy.live.room import Room
from academy.live.steps.base import Audience, Json, Kind


class End(Kind):
    name = "end"

    def enter(self, step: Step) -> None:
        session = step.session
        session.ended_at = now()
        Round.objects.filter(step__session=session).update(closed=True, revealed=True)
        session.presences.all().delete()
        if not session.original_id:
            report = Report.objects.create(session=session)
            events.queue_after_commit("academy.live.tasks.draw_report", report.pk)

    def shown(self, room: Room, step: Step, audience: Audience) -> Json:
        if audience == "phone":
            return {}
        results = [result.compare(range_) for range_ in room.played]
        findings = [
            (number, each.headline, each.detail)
            for number, each in enumerate(results, 1)
            if each.difference is not None
        ]
        return {"findings": findings}
