"""What a lesson's page loads does not grow with the course, or with what else is set."""

import re
from unittest.mock import patch

import pytest
from django.db.models import Model

from academy.assignments.actions import set_assignment
from lessons import queries
from tests.harness.lessons import answer, publish

pytestmark = pytest.mark.one_size
CURVE = ":::{curve} %s\n:scene: %s\nTry it.\n:::"


def rows_copied(work):
    work()  # It fills the cache.
    with patch.object(Model, "__setstate__", autospec=True, side_effect=Model.__setstate__) as copy:
        work()
    return copy.call_count


def test_a_page_and_an_answer_load_only_their_own_lesson_and_assignment(ana, cohort):
    def costs():
        return [
            rows_copied(lambda: ana.get("/lessons/a-test/")),
            rows_copied(lambda: answer(ana, "a-test", "n", "2")),
        ]

    others = list(queries.published().values())
    set_assignment(cohort, [publish(":::{number} n\n@right 1\n:::")], title="Ours")
    alone = costs()
    for lesson in others[:5]:
        set_assignment(cohort, [lesson], title=lesson.title)
    assert costs() == alone
    assert 0 < max(alone) < len(others)


def precomputed_urls(person):
    return re.findall(r'data-precomputed-url="([^"]+)"', person.get("/lessons/a-test/").text)


def test_blocks_with_one_scene_share_its_address_until_the_scene_changes(ana, ben):
    publish(CURVE % ("one", "degree"), CURVE % ("two", "degree"))
    first, second = precomputed_urls(ana)
    assert first == second == precomputed_urls(ben)[0]
    assert len(ana.get("/lessons/a-test/").content) < len(ana.get(first).content) / 2
    assert "immutable" in ana.get(first)["Cache-Control"]

    publish(CURVE % ("one", "penalty"))
    (changed,) = precomputed_urls(ana)
    assert changed != first and ana.get(changed).json()["frames"]
    gone = ana.get(first)
    assert (gone.status_code, gone["Cache-Control"]) == (404, "no-store")
