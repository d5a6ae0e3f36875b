"""The periodic sweep, which finds work whose message or worker was lost."""

import logging
import time

from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils.timezone import now

from academy.celery import app
from academy.operations.models import Heartbeat

logger = logging.getLogger(__name__)


def send_periodic() -> None:
    """What the clock does every few seconds."""
    # After an outage, one sweep does the work of all that queued up.
    run_sweeps.apply_async(expires=3 * settings.SWEEP_SECONDS)
    for queue in settings.WORKER_THREADS:
        beat.apply_async((queue, time.time()), queue=queue)


@app.task
def run_sweeps() -> None:
    """Run every app's task named `sweep`. One that fails does not hold up the rest."""
    for name, task in app.tasks.items():
        if name.endswith(".sweep"):
            try:
                task()
            except Exception:
                logger.exception("%s failed", name)


@app.task
def beat(queue: str, sent_at: float) -> None:
    delay = max(0.0, time.time() - sent_at)
    Heartbeat.objects.update_or_create(queue=queue, defaults={"seen_at": now(), "delay": delay})


@app.task
def sweep() -> None:
    expired = Session.objects.filter(expire_date__lt=now())
    if expired.exists():
        expired.delete()
