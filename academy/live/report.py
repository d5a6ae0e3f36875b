"""What a finished session's report says. Only a teacher's has names in it."""

from functools import lru_cache

from academy.accounts.models import User
from academy.live import participation, questions, votes
from academy.live.archery import replays, result
from academy.live.models import Seat, Session, Step
from academy.live.room import Room
from academy.live.steps import fit
from academy.live.steps.base import Json
from academy.live.tournament.match import standings
from academy.web.refusal import Refused

MOST_ANSWERS = 300
ROOMS_KEPT = 2


def finished(session: Session) -> Room:
    """The room as it ended, for reading only. It is kept, as a whole class asks at once."""
    if not session.ended_at:
        raise Refused("This shows where every arrow landed, so it waits until the session ends.")
    # Erasing a person takes their seat without raising the version.
    return _kept(session.pk, (session.secret, session.version, session.seats.count()))


@lru_cache(maxsize=ROOMS_KEPT)
def _kept(session_id: int, state: object) -> Room:
    return Room(session_id)


@lru_cache(maxsize=ROOMS_KEPT)
def _results(room: Room) -> list[Json]:
    return [result.compare(range_).words for range_ in room.played]


def for_anyone(room: Room, figures: Json, own: Seat | None) -> Json:
    rounds = [
        {
            "result": compared,
            "swapped": range_.round.swapped,
            "figures": figures.get(str(range_.round.step_id), []),
            "own": replays.replayed(range_, own) if own and range_.of(own) else None,
        }
        for range_, compared in zip(room.played, _results(room), strict=True)
    ]
    return {"rounds": rounds}


def for_teacher(room: Room, session: Session) -> Json:
    return {
        "parts": participation.in_session(session),
        "votes": [_vote(room, step, marked=True) for step in _answered(room, "vote")],
        "lines": _lines(room, named=True),
        "tournaments": _tournaments(room),
    }


def for_student(room: Room, student: User, own: Seat | None) -> Json:
    """The choices that the room was shown; of a tournament, their rule and the robots'."""
    shown = [
        _vote(room, step, marked="answer" in step.state and not questions.is_held(step, student))
        for step in _answered(room, "vote")
        if step.state.keys() & {"results", "answer"}
        and "options" in questions.asked(questions.question_of(step))
    ]
    mine = [
        [row for row in rows if "house" in row or row["seat"] == own.pk]
        for rows in _tournaments(room)
        if own and any(row.get("seat") == own.pk for row in rows)
    ]
    return {"votes": shown, "lines": _lines(room, named=False), "tournaments": mine}


def _answered(room: Room, kind: str) -> list[Step]:
    return [step for step in room.steps.values() if step.kind == kind and room.answers_to(step)]


def _lines(room: Room, *, named: bool) -> list[Json]:
    return [
        {rule: fit.ranking(room, step, rule, named=named) for rule in fit.RULES}
        for step in _answered(room, "fit")
    ]


def _tournaments(room: Room) -> list[list[Json]]:
    matches = (standings(room, step) for step in _answered(room, "tournament"))
    return [rows for rows in matches if rows]


def _vote(room: Room, step: Step, *, marked: bool) -> Json:
    return {
        "title": step.title,
        "gist": step.state["gist"],
        "written": questions.is_written(questions.question_of(step)),
        "tally": votes.tally(room, step, marked=marked, most=MOST_ANSWERS),
    }
