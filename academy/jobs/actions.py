import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import F
from django.utils.module_loading import import_string
from django.utils.timezone import now

from academy import events
from academy.accounts.models import User
from academy.cohorts.models import Cohort
from academy.jobs.models import Job
from academy.web.errors import SERVER_ERROR
from academy.web.refusal import Refused

logger = logging.getLogger(__name__)

MESSAGE_LOST_AFTER = timedelta(seconds=15)
WORKER_LOST_AFTER = timedelta(minutes=2)
KEPT_FOR = timedelta(days=1)
MOST_STARTS = 3


def start(
    user: User,
    cohort: Cohort | None,
    title: str,
    work: Callable[..., dict[str, Any]],
    *,
    at_once: bool = False,
    **params: Any,
) -> Job:
    """Have a worker call `work(job, **params)`; with `at_once`, call it here, as it is small.

    `work` must be safe to repeat. It returns the job's result, in which "next" is the address
    to go on to and "message", if any, is shown there.
    """
    path = f"{work.__module__}.{work.__name__}"
    job = Job.objects.create(user=user, cohort=cohort, title=title[:200], work=path, params=params)
    if at_once:
        run(job.pk)
        job.refresh_from_db()
    else:
        _send(job.pk)
    return job


def run(job_id: int) -> None:
    waiting = Job.objects.filter(pk=job_id, state=Job.State.WAITING)
    if not waiting.update(state=Job.State.RUNNING, heard_at=now(), starts=F("starts") + 1):
        return
    job = Job.objects.select_related("user", "cohort").get(pk=job_id)
    outcome: dict[str, Any]
    try:
        outcome = {"state": Job.State.DONE, "result": import_string(job.work)(job, **job.params)}
    except Refused as refusal:
        outcome = {"state": Job.State.FAILED, "failure": str(refusal)}
    except Exception:
        logger.exception("%s failed", job.work)
        outcome = {"state": Job.State.FAILED, "failure": SERVER_ERROR}
    Job.objects.filter(pk=job_id).update(heard_at=now(), **outcome)


def recover() -> None:
    """Send again whatever lost its message or its worker, and forget old jobs."""
    limits = {Job.State.WAITING: MESSAGE_LOST_AFTER, Job.State.RUNNING: WORKER_LOST_AFTER}
    for state, limit in limits.items():
        silent = Job.objects.filter(state=state, heard_at__lt=now() - limit)
        for job_id, starts in silent.values_list("pk", "starts"):
            if starts >= MOST_STARTS:
                silent.filter(pk=job_id).update(state=Job.State.FAILED, failure=SERVER_ERROR)
            elif silent.filter(pk=job_id).update(state=Job.State.WAITING, heard_at=now()):
                _send(job_id)
    if (old := Job.objects.filter(heard_at__lt=now() - KEPT_FOR)).exists():
        old.delete()


def _send(job_id: int) -> None:
    events.queue_after_commit("academy.jobs.tasks.run", job_id)
