from unicodedata import normalize

import pytest

from lessons import importers
from lessons.markup import parse
from tests.harness.importing import questions, read, seen
from tests.harness.lessons import graded


def test_options_as_people_type_them():
    first, second = questions(
        "A. lumbricoides is a <b>worm</b> & costs $5 or $6?\nA)Yes\nB. No, it is\nsomething else\n"
        "Answer: b\nWhich?\n\na) one\n\nb) two\n\nANSWER:A"
    )
    assert seen(first.body) == "A. lumbricoides is a <b>worm</b> & costs $5 or $6?"
    assert graded(first, "No, it is something else").credit == 1
    assert [graded(second, text).credit for text in ("one", "two")] == [1, 0]


def test_bad_questions_are_listed_by_line_and_the_rest_kept():
    imported = read(
        "Unfinished\nA) x\nB) y\n\nGood\nA) x\nB) y\nANSWER: B\n\n"
        "No such letter\nA) x\nB) y\nANSWER: C\n\nTwo keys\nA) x\nB) y\nANSWER: A, B\n"
    )
    assert [question.body for question in parse(imported.text).questions] == ["Good"]
    assert [remark.where for remark in imported.skipped] == ["line 1", "line 10", "line 15"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lone_euro_sign_survives_every_encoding(encoding):
    bank = "Is €28 the fare?\nA) Yes\nB) No\nANSWER: A"
    assert "Is €28 the fare?" in importers.read("bank.txt", bank.encode(encoding)).text


def test_accents_and_apostrophes_give_one_result_however_they_are_typed():
    bank = "Is the café's fare fair?\nA) Yes\nB) No\nANSWER: A"
    assert read(normalize("NFD", bank)).text == read(bank).text
    assert questions(bank.replace("'", "’"))[0].id == questions(bank)[0].id
