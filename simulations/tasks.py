"""Workers compute the lab's runs."""

import threading
import time
from contextlib import ExitStack, suppress
from datetime import timedelta
from importlib import import_module
from typing import Any

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone

from simulations import experiments
from simulations.models import Run, Watch
from simulations.outcome import outcome

MOST_RUNS = 500
REPORT_SECONDS = 0.2
QUICK_SECONDS = 1.5
UNSENT = timedelta(seconds=5)
ABANDONED = timedelta(seconds=30)

# A worker gives one thread to slow runs, so that the rest of the class never waits behind them.
slow_lane = threading.Lock()


class Stopped(Exception):
    """The run was cancelled, or must wait its turn."""


@shared_task
def compute(run_id: int) -> None:
    this = Run.objects.filter(pk=run_id)
    queued = this.filter(status=Run.Status.QUEUED)
    if slow_lane.locked():
        queued = queued.filter(slow=False)
    if not queued.update(status=Run.Status.RUNNING, progress=0, heard_at=timezone.now()):
        return
    running = this.filter(status=Run.Status.RUNNING)
    with suppress(Stopped, Run.DoesNotExist), Reporter(running) as report:
        name, params = this.values_list("experiment", "params").get()
        try:
            fields = outcome(experiments.get(name), params, report, report.preview)
        except Stopped:
            raise
        except Exception:
            running.update(status=Run.Status.FAILED)
            raise
        this.update(status=Run.Status.DONE, progress=1, **fields)
    if report.in_slow_lane:
        waiting = Run.objects.filter(status=Run.Status.QUEUED, slow=True)
        if following := waiting.values_list("pk", flat=True).first():
            compute.delay(following)


class Reporter(ExitStack):
    """Stores a run's progress, which is also its heartbeat, and stops it when it is not wanted."""

    def __init__(self, running: QuerySet[Run]) -> None:
        super().__init__()
        self.running = running
        self.started = self.reported = time.monotonic()
        self.in_slow_lane = False

    def __call__(self, done: float) -> None:
        now = time.monotonic()
        if not done:
            self.started = now
        if now - self.reported < REPORT_SECONDS:
            return
        self.reported = now
        if not self.running.update(progress=done, heard_at=timezone.now()):
            raise Stopped
        if done and not self.in_slow_lane and (now - self.started) / done > QUICK_SECONDS:
            if not slow_lane.acquire(blocking=False):
                self.running.update(status=Run.Status.QUEUED, progress=0, slow=True)
                raise Stopped
            self.callback(slow_lane.release)
            self.in_slow_lane = True

    def preview(self, figure: dict[str, Any]) -> None:
        if not self.running.update(figures=[figure]):
            raise Stopped


@shared_task
def warm_up() -> None:
    import_module("simulations.figures.pictures")


@shared_task
def sweep() -> None:
    """Resend runs whose message or worker was lost, and keep only the most recently wanted."""
    now = timezone.now()
    unsent = Run.objects.filter(status=Run.Status.QUEUED, heard_at__lt=now - UNSENT)
    lost = unsent | Run.objects.filter(status=Run.Status.RUNNING, heard_at__lt=now - ABANDONED)
    for run_id in lost.values_list("pk", flat=True):
        if lost.filter(pk=run_id).update(status=Run.Status.QUEUED, heard_at=now):
            compute.delay(run_id)
    done = Run.objects.filter(status=Run.Status.DONE)
    stale = [
        *done.order_by("-asked_at").values_list("pk", flat=True)[MOST_RUNS:],
        *Run.objects.unwanted().filter(asked_at__lt=now - UNSENT).values_list("pk", flat=True),
    ]
    if stale:
        Run.objects.filter(pk__in=stale).only("pk").delete()
    if (idle := Watch.objects.filter(run__status=Run.Status.DONE)).exists():
        idle.delete()
