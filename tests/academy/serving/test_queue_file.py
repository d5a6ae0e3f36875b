"""The embedded size's queue, which every process opens for itself."""

import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.harness.server import environment

pytestmark = pytest.mark.one_size
SENDER = """
import django
django.setup()
import academy.broker
from academy.celery import app
print("ready", flush=True)
input()
for queue in range(20):
    app.send_task("anything", queue=str(queue))
"""


def test_processes_that_meet_on_a_new_queue_lose_no_message(tmp_path):
    env = environment(ACADEMY_DATA=str(tmp_path), DJANGO_SETTINGS_MODULE="academy.settings")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with ExitStack() as running:
        senders = [
            running.enter_context(
                subprocess.Popen([sys.executable, "-c", SENDER], env=env, **pipes)
            )
            for _ in range(4)
        ]
        for sender in senders:
            sender.stdout.readline()
        for sender in senders:
            sender.stdin.write(b"\n")
    with closing(sqlite3.connect(tmp_path / "queue.sqlite3")) as queue:
        assert queue.execute("SELECT count(*) FROM kombu_message").fetchone() == (4 * 20,)
