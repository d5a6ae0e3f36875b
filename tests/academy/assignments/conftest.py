import pytest

from tests.harness.coursework import publish


@pytest.fixture
def taxi(db):
    """Worth 2 points and 1."""
    return publish()
