import json
import os
import pkgutil
import sys
from contextlib import ExitStack
from importlib import import_module

import django
from django.conf import settings

from tests.benchmarks import pages
from tests.benchmarks.pages import bench


def prepare(running):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    settings.ALLOWED_HOSTS.append("testserver")
    from academy.serving import collector, start
    from tests.harness.services import those_in_settings

    running.enter_context(those_in_settings())
    start.prepare()
    collector.settle()  # As the server and the workers do, whose work is timed in this process.


if __name__ == "__main__":
    found = {}
    every = [each.name for each in pkgutil.iter_modules(pages.__path__) if not each.ispkg]
    with ExitStack() as running:
        prepare(running)
        for name in sys.argv[1:] or [name for name in every if name != "__main__"]:
            if measure := getattr(import_module(f"{pages.__name__}.{name}"), "measure", None):
                found |= measure(bench)
    print(json.dumps(found))
