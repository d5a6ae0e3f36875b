"""Asking workers for runs, and giving them up."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction
from django.utils import timezone

from simulations import tasks
from simulations.contract import Experiment, Params
from simulations.models import Run, Watch


@transaction.atomic
def ask(person: str, experiment: Experiment, wanted: Sequence[Params]) -> None:
    """Have workers compute these runs, in place of whatever this person was waiting for."""
    watched = []
    for key, params in sorted({Run.key_for(experiment, p): p for p in wanted}.items()):
        run, new = (
            Run.objects.select_for_update()
            .only("status")
            .get_or_create(key=key, defaults=Run.identity(experiment, params))
        )
        this = Run.objects.filter(pk=run.pk)
        if not new:
            this.update(asked_at=timezone.now())
        if new or this.filter(status=Run.Status.FAILED).update(status=Run.Status.QUEUED):
            transaction.on_commit(partial(tasks.compute.delay, run.pk))
        if not run.done:
            Watch.objects.bulk_create([Watch(person=person, run=run)], ignore_conflicts=True)
            watched.append(run.pk)
    stop_waiting(person, keep=watched)


@transaction.atomic
def stop_waiting(person: str, keep: Sequence[int] = ()) -> None:
    """Detach this person. A worker stops once it finds that its run's row has gone."""
    watches = Watch.objects.filter(person=person).exclude(run__in=keep)
    # Skipping a locked run is safe: whoever holds it is asking for it, or the sweep drops it.
    left = list(
        Run.objects.select_for_update(skip_locked=True)
        .filter(pk__in=watches.values("run"))
        .values_list("pk", flat=True)
    )
    watches.delete()
    if left:
        Run.objects.filter(pk__in=left).unwanted().delete()


def warm_up() -> None:
    """Have a worker load matplotlib now, and not when the first control moves."""
    transaction.on_commit(tasks.warm_up.delay)
