"""Shooting a tournament's entries on a worker. The step's state is the job's row.

`match` counts the times that entries have closed, `results` holds each seat's, and `heard` is
when a worker last reported. It is there only while entries are left to shoot.
"""

import time
from typing import Any

from academy.coding.ember import Shelf
from academy.live.actions.locking import changing
from academy.live.models import Answer, Step
from academy.live.tournament import shooting
from lessons.blocks.python import package

REPORT_EVERY = 1.5
"""Seconds. Between reports, other jobs get their turn."""
PATIENCE = 45.0


def seed_of(step: Step) -> str:
    return f"{step.session.secret} tournament {step.pk} {step.state['match']}"


def shoot_some(step_id: int) -> bool:
    """Shoot the next few entries, and say whether any are left."""
    step = Step.objects.filter(pk=step_id, state__has_key="heard").first()
    if not step:
        return False
    entries = step.answers.select_related("seat__user").order_by("pk")
    waiting = [entry for entry in entries if str(entry.seat_id) not in step.state["results"]]
    results, began = {}, time.monotonic()
    for entry in waiting:
        results[str(entry.seat_id)] = _shoot(entry, seed_of(step)) | {"step": entry.value["step"]}
        if time.monotonic() - began > REPORT_EVERY:
            break
    more = len(results) < len(waiting)
    with changing(step.session, stage=True):
        state = Step.objects.get(pk=step_id).state
        if "heard" not in state or state["match"] != step.state["match"]:
            return False
        state["results"] |= results
        state["heard"] = time.time()
        if not more:
            del state["heard"]
        Step.objects.filter(pk=step_id).update(state=state)
    return more


def left_behind() -> list[int]:
    """The steps whose message or worker was lost. They get more time from now."""
    lost = Step.objects.filter(kind="tournament", state__heard__lt=time.time() - PATIENCE)
    found = []
    for step in lost.select_related("session"):
        with changing(step.session, nudge=False):
            if fresh := lost.filter(pk=step.pk).first():
                fresh.state["heard"] = time.time()
                fresh.save(update_fields=["state"])
                found.append(step.pk)
    return found


def _shoot(entry: Answer, seed: str) -> dict[str, Any]:
    source, step, student = entry.value["source"], entry.value["step"], entry.seat.user
    if student is None:
        return shooting.standard(step, seed)
    own = Shelf(student).importable if package.imported_by(source) else {}
    return shooting.entered(source, step, seed, {name: each.source for name, each in own.items()})
