"""The taxi, together: everyone's line on one chart, then ranked by two rules."""

from bisect import bisect_left
from functools import lru_cache
from random import Random
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal

from academy.live.models import Seat, Step
from academy.live.room import Room
from academy.live.steps.base import Audience, Control, Json, Kind, next_phase, numbers, phase_of
from simulations import taxi

KNOBS = (
    {"label": "w, the price of a kilometre", "min": 0, "max": 5, "step": 0.05, "value": 1},
    {"label": "b, the starting fare", "min": 0, "max": 10, "step": 0.1, "value": 6},
)
PHASES = {
    "open": "",
    "lines": "Close and show the lines",
    "mean": "Rank by mean miss",
    "worst": "Rank by worst miss",
}
ADVICE = {
    "open": "Nobody sees another’s line, or any score, until you close.",
    "lines": "Ask which line is best, and how the class would decide, before you rank them.",
    "mean": "Ask whether a passenger would rather know the mean miss or the worst one.",
    "worst": "Each student sees their own place under both rules.",
}
RULES = {"mean": taxi.mean_absolute, "worst": taxi.worst_miss}
MOST_LINES = 120
PODIUM = 5

Line = tuple[float, float]


class Fit(Kind):
    name = "fit"
    words = ("fit",)
    takes_answers = True

    def controls(self, step: Step) -> list[Control]:
        return next_phase(step, PHASES)

    def shown(self, room: Room, step: Step, audience: Audience) -> Json:
        phase = phase_of(step)
        shown: Json = {"phase": phase, "points": taxi.RECEIPTS, "knobs": KNOBS}
        shown["labels"] = ("distance (km)", "fare")
        if audience != "phone":
            lines = list(room.answers_to(step).values())
            shown["answered"] = len(lines)
            shown["lines"] = lines[:MOST_LINES] if phase != "open" else []
        if phase in RULES:
            rows = ranking(room, step, phase, named=room.session.shows_names)
            shown["best"] = (rows[0]["w"], rows[0]["b"])
            if audience != "phone":
                shown["ranking"] = rows
                shown["lesson"] = _lesson(room, step) if phase == "worst" else ""
        return shown

    def advice(self, room: Room, step: Step) -> str:
        return ADVICE[phase_of(step)]

    def private(self, room: Room, step: Step, seat: Seat) -> Json:
        line, phase = room.answers[step.pk].get(seat.pk), phase_of(step)
        if not line or phase not in RULES:
            return {"answer": line}
        places = []
        for rule in list(RULES)[: list(RULES).index(phase) + 1]:
            mine, everyone = _miss(rule, *line), _misses(room, step, rule, room.version)
            place = ordinal(bisect_left(everyone, mine) + 1)
            places.append(f"Your {rule} miss is {mine:.2f}: {place} of {len(everyone)}.")
        return {"answer": line, "places": places}

    def read(self, room: Room, step: Step, value: Any) -> Any:
        return numbers(value, 2, 0, 10)

    def simulate(self, room: Room, step: Step, chance: Random) -> Any:
        w = round(chance.gauss(2.5, 0.2) * 20) / 20
        return [w, max(0, round(3 - 3.8 * (w - 2.5) + chance.gauss(0, 0.5), 1))]


def ranking(room: Room, step: Step, rule: str, *, named: bool) -> list[Json]:
    """The best lines. With none from the class, the lesson's Ana and Ben stand in."""
    seats: dict[Line, list[int]] = {}
    for seat, (w, b) in room.answers_to(step).items():
        seats.setdefault((w, b), []).append(seat)
    names = {taxi.ANA: "Ana’s", taxi.BEN: "Ben’s"}
    if seats:
        by_mean = sorted(seats, key=lambda line: _miss("mean", *line))
        names = {line: _name(room, seats[line], k, named) for k, line in enumerate(by_mean)}
    misses = sorted(_miss(rule, *line) for line in names for _ in seats.get(line, [0]))
    return [
        {"rank": bisect_left(misses, _miss(rule, w, b)) + 1, "name": names[w, b], "w": w, "b": b}
        | {each: _miss(each, w, b) for each in RULES}
        for w, b in sorted(names, key=lambda line: _miss(rule, *line))[:PODIUM]
    ]


def _name(room: Room, seats: list[int], index: int, named: bool) -> str:
    name = room.seats[seats[0]].name if named else f"Line {index + 1}"
    return f"{name} (×{len(seats)})" if seats[1:] else name


def _lesson(room: Room, step: Step) -> str:
    mean, worst = ([row["name"] for row in ranking(room, step, r, named=False)] for r in RULES)
    if mean[0] != worst[0]:
        return "Same lines, another rule, another winner. “Best” needs a rule."
    if mean != worst:
        return "The winner held, but the order behind it changed. “Best” needs a rule."
    return "This time both rules agree. Could you draw two lines on which they would not?"


def _miss(rule: str, w: float, b: float) -> float:
    return round(RULES[rule](w, b), 4)


@lru_cache(maxsize=4)
def _misses(room: Room, step: Step, rule: str, version: int) -> list[float]:
    """Everyone's, in order; kept so that telling each seat its place does not sort them again."""
    return sorted(_miss(rule, w, b) for w, b in room.answers_to(step).values())
