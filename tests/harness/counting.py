"""Counting a page's queries."""

from contextlib import contextmanager

from django.db import connection
from django.test.utils import CaptureQueriesContext

# A process keeps these for five seconds, so whether a page makes them depends on the clock.
KEPT_A_WHILE = (
    'FROM "accounts_site"',
    'FROM "lti_platform" WHERE "lti_platform"."removed_at" IS NULL LIMIT 1',
)


@contextmanager
def counted_queries():
    """A list, which holds the block's queries once it has ended."""
    made = []
    with CaptureQueriesContext(connection) as captured:
        yield made
    made += [query for query in captured if not any(k in query["sql"] for k in KEPT_A_WHILE)]
