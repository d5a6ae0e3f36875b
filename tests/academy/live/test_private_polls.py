import pytest

from tests.academy.live.asking import pick, votes
from tests.harness.live import Polling, press


def test_a_private_poll_shows_only_totals_of_five_or_more(teacher, run, seat_a_class):
    session = run("@vote gamble")
    *four, fifth = seat_a_class(session, 5)
    for phone in four:
        pick(phone, "sure")
    press(teacher, session, "close", "results")
    assert "tally" not in Polling(teacher, session, "teacher").step
    press(teacher, session, "reopen")
    pick(fifth, "toss")
    assert "tally" not in Polling(teacher, session, "teacher").step
    press(teacher, session, "close", "results")
    assert votes(fifth.look().step["tally"]) == {"A sure 50": 4, "A coin toss": 1}
    with pytest.raises(AssertionError, match="would not be private"):
        press(teacher, session, "reopen")
