"""Each part is killed in turn while a class works. FAULT_SEEDS=10 gives the long form."""

import os
import random
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from functools import partial

import psutil
import pytest

from tests.harness import classroom
from tests.harness.cast import person
from tests.harness.programs import need_root, until
from tests.harness.school import school
from tests.harness.server import Server, academy

pytestmark = pytest.mark.one_size
SEEDS = range(int(os.environ.get("FAULT_SEEDS", 1)))


def all_marked(query):
    return not query("SELECT 1 FROM submissions_attempt WHERE status = 'pending'")


class OpenPage:
    """A student's phone that is never reloaded."""

    def __init__(self, visit, student, url, session):
        self.page = visit(student, f"{url}/live/{session.pk}/", ignore_https_errors=True)
        self.page.evaluate("window.neverReloaded = true")
        self.seat = f"SELECT id FROM live_seat WHERE user_id = {student.user.pk}"
        self.shot = 0

    def still_shoots(self, query):
        self.page.get_by_role("button", name="Shoot").first.click()
        self.shot += 1
        count = f"SELECT count(*) FROM live_arrow WHERE seat_id = ({self.seat})"
        until(lambda: self.page.wait_for_timeout(50) or query(count) == [(self.shot,)])
        assert self.page.evaluate("window.neverReloaded")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_school_server_loses_nothing(site, visit, tmp_path, seed):
    dice = random.Random(seed)
    session, cookies = classroom.prepare(8)
    ana = person("Ana Silva", cohort=session.cohort)
    with school(tmp_path) as server:
        room = classroom.Classroom(session, cookies, server.url, server.tls)
        phone = OpenPage(visit, ana, server.url, session)
        parts = [*server.webs, server.workers["grading"], server.redis, server.postgres]
        for part in dice.sample(parts, len(parts)):
            with room.at_work():
                time.sleep(dice.uniform(0.5, 1.5))
                part.kill()
                time.sleep(dice.uniform(0.5, 2))
                part.start()
            phone.still_shoots(server.query)
        until(lambda: all_marked(server.query), seconds=180)
        room.compare_with(server.query)
        assert "return x + x" not in server.logs


@pytest.fixture
def small_disk(tmp_path):
    need_root("mount a small disk")
    disk = tmp_path / "disk"
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", disk], check=True)
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def query_sqlite(folder, sql):
    with closing(sqlite3.connect(folder / "academy.sqlite3", timeout=30)) as database:
        return database.execute(sql).fetchall()


def kill_the_workers(server, disk):
    for worker in psutil.Process(server.process.pid).children():
        worker.kill()


def kill_the_server(server, disk):
    server.kill()
    server.start()


def fill_the_disk(server, disk):
    failures = server.output.count("disk is full")
    with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))
    until(lambda: server.output.count("disk is full") > failures + 3)
    (disk / "ballast").unlink()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_laptop_loses_nothing(site, visit, small_disk, tmp_path, seed):
    dice = random.Random(seed)
    session, cookies = classroom.prepare(8)
    ana = person("Ana Silva", cohort=session.cohort)
    folder = small_disk / "data"
    assert academy("backup", tmp_path / "start.zip").returncode == 0
    assert academy("restore", tmp_path / "start.zip", "--data", folder).returncode == 0
    query = partial(query_sqlite, folder)
    with Server(folder) as server:
        room = classroom.Classroom(session, cookies, server.url)
        phone = OpenPage(visit, ana, server.url, session)
        # The disk first, while SQLite's log still has to grow for each write.
        for fault in [fill_the_disk, *dice.sample([kill_the_workers, kill_the_server], 2)]:
            with room.at_work():
                time.sleep(dice.uniform(0.5, 1.5))
                fault(server, small_disk)
            phone.still_shoots(query)
        until(lambda: all_marked(query), seconds=180)
        room.compare_with(query)
        assert query("PRAGMA integrity_check") == [("ok",)]
