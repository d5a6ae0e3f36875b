"""The throwaway installation that a benchmark runs on. SIZE=server puts it on PostgreSQL."""

import os
from contextlib import contextmanager

import django
from django.conf import settings


@contextmanager
def installed():
    """Modules that use models can be imported only inside."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    settings.ALLOWED_HOSTS.append("testserver")
    from academy.serving import collector, start
    from tests.harness.services import those_in_settings

    with those_in_settings():
        start.prepare()
        collector.settle()  # As the server and the workers do, whose work may be timed here.
        yield
