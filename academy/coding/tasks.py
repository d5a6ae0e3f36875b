"""The grading queue. A message names a student, and serves one job of theirs.

A student has one job running and one message waiting at most, however much they send, so
everyone takes turns.
"""

import logging
import threading
from contextlib import suppress
from datetime import timedelta
from typing import Any

from celery.signals import celeryd_after_setup
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.timezone import now

from academy.celery import app
from academy.coding import marking
from academy.coding.models import Job
from academy.submissions.models import Attempt
from simulations import sandbox

logger = logging.getLogger(__name__)

UNSENT = timedelta(seconds=5)
ABANDONED = timedelta(seconds=30)
RUNS_KEPT = timedelta(minutes=10)


@celeryd_after_setup.connect
def prepare_sandbox(instance: Any, **signal: Any) -> None:
    if "grading" in instance.app.amqp.queues.consume_from:
        threading.Thread(target=_warm_up, daemon=True).start()


def _warm_up() -> None:
    try:
        sandbox.warm_up(settings.WORKER_THREADS["grading"])
    except sandbox.Unavailable as error:
        logger.error("Code answers will wait. %s", error)


@app.task
def take_turn(student_id: int) -> None:
    waiting = Job.objects.filter(student_id=student_id, status=Job.Status.WAITING)
    job = waiting.select_related("attempt", "revision").order_by("heard_at", "pk").first()
    if not job:
        return
    this = Job.objects.filter(pk=job.pk)
    try:
        sandbox.warm_up()  # The first build could outlast a claim.
        if not _claim(job):
            return
        marking.finish(job)
    except Exception:
        # The job is not at fault until the sandbox says so. The sweep sends it again.
        this.filter(status=Job.Status.RUNNING).update(status=Job.Status.WAITING, heard_at=now())
        raise
    if waiting.exists():
        take_turn.delay(student_id)


def _claim(job: Job) -> bool:
    """The database refuses a second running job for one student."""
    with suppress(IntegrityError), transaction.atomic():
        this = Job.objects.filter(pk=job.pk, status=Job.Status.WAITING)
        return bool(this.update(status=Job.Status.RUNNING, heard_at=now()))
    return False


def queue(job: Job) -> None:
    """If the student has an earlier job, its worker sends the next message when it is done."""
    earlier = Job.objects.filter(student_id=job.student_id, pk__lt=job.pk)
    if not earlier.exclude(status=Job.Status.DONE).exists():
        take_turn.delay(job.student_id)


def queue_attempt(attempt: Attempt) -> None:
    with suppress(IntegrityError):  # It has a job already.
        job = Job.objects.create(
            student_id=attempt.student_id,
            attempt=attempt,
            revision_id=attempt.revision_id,
            block_id=attempt.block_id,
            source=attempt.answer,
        )
        queue(job)


@app.task
def sweep() -> None:
    """Resend work whose job, message or worker was lost, and forget old runs."""
    moment = now()
    pending = Attempt.objects.filter(status=Attempt.Status.PENDING, job=None)
    for attempt in pending.filter(created_at__lt=moment - UNSENT):
        queue_attempt(attempt)
    if (old := Job.objects.filter(attempt=None, created_at__lt=moment - RUNS_KEPT)).exists():
        old.delete()
    lost = Job.objects.filter(status=Job.Status.WAITING, heard_at__lt=moment - UNSENT)
    lost |= Job.objects.filter(status=Job.Status.RUNNING, heard_at__lt=moment - ABANDONED)
    for student_id in set(lost.values_list("student", flat=True)):
        lost.filter(student_id=student_id, status=Job.Status.RUNNING).update(
            status=Job.Status.WAITING
        )
        take_turn.delay(student_id)
