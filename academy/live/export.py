"""A finished session as tables."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from academy.live import participation
from academy.live.archery import physics
from academy.live.models import Session
from academy.live.room import Room

ARROW_COLUMNS = (
    "round", "seat", "name", "kind", "counted", "arm", "arrow", "aim_x", "aim_y", "x", "y", "miss",
    "habit_x", "habit_y", "robot_aimed", "wind", "shot_at",
)  # fmt: skip


def arrows(room: Room) -> Iterator[tuple[Any, ...]]:
    yield ARROW_COLUMNS
    for number, range_ in enumerate(room.played, 1):
        for place, seat in enumerate(room.seats.values(), 1):
            habit = physics.habit(range_.round, seat.pk)
            who = (number, place, seat.name, seat.kind, int(seat.is_subject), range_.feedback(seat))
            for shot in range_.of(seat):
                aim, landing = shot.aim, shot.landing
                lengths = (aim.real, aim.imag, landing.real, landing.imag, abs(landing))
                yield (
                    *who,
                    shot.number,
                    *(round(length, 3) for length in (*lengths, habit.real, habit.imag)),
                    int(shot.auto),
                    int(shot.windy),
                    datetime.fromtimestamp(shot.at, UTC).isoformat(timespec="milliseconds"),
                )


def taking_part(session: Session) -> Iterator[tuple[Any, ...]]:
    yield ("name", "login_name", "standing", "arrows", "took_part_in", "out_of", "percent")
    for part in participation.in_session(session):
        login = "" if part.user.is_guest else part.user.username
        yield (part.name, login, part.standing, part.arrows, part.done, part.offered, part.percent)
