"""`python -m tests.releases.make` backs up this release's demo, for later releases to open."""

import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.harness.server import Server, academy, until

OPEN_TO_THE_TESTS = """
from academy.accounts.models import Link, User
from tests.harness.cast import PASSWORD
Link.objects.all().delete()
for user in User.objects.filter(username__in=["ada.quill", "maya.fletcher", "ana.silva"]):
    user.set_password(PASSWORD)
    user.save()
"""


def all_marked(demo):
    with closing(sqlite3.connect(demo / "academy.sqlite3")) as database:
        pending = "SELECT 1 FROM submissions_attempt WHERE status = 'pending'"
        return not database.execute(pending).fetchone()


with tempfile.TemporaryDirectory() as folder:
    demo, backup = Path(folder, "demo"), Path(__file__).with_name(f"{version('academy')}.zip")
    demo.mkdir()
    # The backup is published, and holds this.
    (demo / "secret-key").write_text("not-a-secret-" * 4 + "for-the-tests-only")
    with Server(folder, "--demo"):
        until(lambda: all_marked(demo), seconds=300)
    for command in (["shell", "--no-imports", "-c", OPEN_TO_THE_TESTS], ["backup", backup]):
        done = academy(*command, "--data", demo)
        assert done.returncode == 0, done.stderr
