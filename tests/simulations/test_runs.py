"""Runs as rows. No message leaves a rolled-back test, so each story calls the task itself."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from simulations import actions, experiments, tasks
from simulations.finishing import finished_run
from simulations.models import Run, Watch
from tests.harness.server import until

BOW = experiments.get("bow")


def ask(person, **changes):
    params = BOW.read(changes)
    actions.ask(person, BOW, [params])
    return Run.objects.get(key=Run.key_for(BOW, params))


def stored(run):
    return Run.objects.filter(pk=run.pk).first()


def test_equal_requests_share_a_run_until_the_last_person_leaves(db):
    run = ask("ana", step=0.5)
    assert ask("ben", step="0.50", wobble=4) == run
    actions.stop_waiting("ana")
    assert stored(run)
    actions.stop_waiting("ben")
    assert not stored(run)
    tasks.compute(run.pk)
    assert not stored(run)


def test_a_newer_request_supersedes_only_that_persons_unfinished_one(db):
    finished = ask("ana", step=0.2)
    tasks.compute(finished.pk)
    older, bens = ask("ana", step=0.3), ask("ben", step=0.4)
    ask("ana", step=0.6)
    assert stored(finished).done and stored(bens) and not stored(older)


def test_a_lesson_does_not_wait_for_a_queued_run_and_outlives_its_cancelling(db):
    run = ask("ana", step=0.7)
    assert list(finished_run("bow", {"step": 0.7}).as_json()["figures"]) == [*BOW.figures]
    actions.stop_waiting("ana")
    assert stored(run).done


def test_a_slow_run_waits_for_the_slow_lane_and_a_quick_one_does_not(db, monkeypatch):
    monkeypatch.setattr(tasks, "REPORT_SECONDS", 0)
    monkeypatch.setattr(tasks, "QUICK_SECONDS", 0)
    slow, quick = ask("ana", trials=9000), ask("ben", step=0.3)
    with tasks.slow_lane:
        tasks.compute(slow.pk)
        tasks.compute(quick.pk)
    assert (stored(slow).status, stored(slow).slow, stored(quick).done) == ("queued", True, True)
    tasks.compute(slow.pk)
    assert stored(slow).done and not tasks.slow_lane.locked()


def test_a_run_that_fails_can_be_asked_for_again(db):
    run = ask("ana", step=0.8)
    Run.objects.filter(pk=run.pk).update(experiment="retired")
    with pytest.raises(ValueError, match="no experiment"):
        tasks.compute(run.pk)
    assert stored(run).status == "failed"
    assert ask("ana", step=0.8).status == "queued"


def test_the_sweep_keeps_the_most_recently_wanted(db, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_RUNS", 2)
    runs = [finished_run("base-rates", {"wanted": wanted}) for wanted in (1, 2)]
    tasks.compute((newest := ask("ana", step=0.9)).pk)
    actions.ask("ben", experiments.get("base-rates"), [runs[0].params])
    tasks.sweep()
    assert set(Run.objects.all()) == {runs[0], newest}
    assert not Watch.objects.exists()


def test_a_run_whose_worker_died_is_finished_by_another(site):
    params = BOW.read({"step": 0.33})
    with transaction.atomic():
        run = Run.objects.create(
            key=Run.key_for(BOW, params),
            experiment="bow",
            version=BOW.version,
            params=params,
            status="running",
            heard_at=timezone.now() - timedelta(minutes=5),
        )
        Watch.objects.create(person="ana", run=run)
    until(lambda: stored(run).done)
    assert stored(run).values == BOW.run(params).values
