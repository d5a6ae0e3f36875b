"""Sixty students join, log in and open a lesson at one moment, while a hall is shooting."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from academy.accounts.models import User
from academy.cohorts.actions import create_cohort
from tests.benchmarks.live import trial
from tests.benchmarks.live.ours import Academy
from tests.benchmarks.pages import newcomers
from tests.harness.cast import person

NEWCOMERS, HALL, SECONDS = 60, 300, 20


def measure():
    cohort = create_cohort(person("Nell Porter", User.Role.TEACHER).user, "Newcomers")
    academy, apart = Academy(), ProcessPoolExecutor(1, get_context("spawn"))
    with apart, academy.classes(1, HALL, SECONDS) as classes:
        url, began = f"http://127.0.0.1:{classes[0][0].port}", time.monotonic() + 6
        arriving = apart.submit(newcomers.arrive, url, cohort.code, NEWCOMERS, began)
        trial.shoot(academy, classes, SECONDS)
        ended = arriving.result()
        lost = HALL * SECONDS - academy.stored_and_acknowledged(classes)
    due = classes[0][0].due.values()
    assert min(due) < began < ended < max(due), "The hall was not shooting throughout."
    assert cohort.students().count() == NEWCOMERS
    p95 = trial.p95_ms(classes, began, ended)
    print(f"{NEWCOMERS} arrive while {HALL} shoot (targets: no error, and a p95 of 250 ms)")
    print(f"  all reading after {ended - began:.1f} s; meanwhile p95 {p95:.0f} ms, {lost} lost")
    return {"arrival_seconds": round(ended - began, 1), "arrival_p95_ms": round(min(p95, 1e6))}
