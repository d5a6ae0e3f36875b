"""Everyone whom a face matcher stops, with sliders for its accuracy and for rarity."""

from functools import cache
from typing import Any

from lessons.blocks.base import View
from lessons.blocks.sliders import Slider, WithSliders

PEOPLE = 1_000_000
WANTED = (10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)
ACCURACIES = (90, 99, 99.5, 99.9, 99.95, 99.99, 99.999)


@cache
def outcomes() -> dict[str, Any]:
    """By wanted and then accuracy: the wanted who are stopped and who pass, the innocent who
    are stopped and who pass, and the percentage of alarms that are right."""
    from simulations.experiments.base_rates import alarms, share_right

    def counts(wanted: int, accuracy: float) -> list[float]:
        true, false = map(round, alarms(PEOPLE, wanted, accuracy))
        share = share_right(PEOPLE, wanted, accuracy) or 0
        return [true, wanted - true, false, PEOPLE - wanted - false, float(f"{share:.5g}")]

    table = [[counts(wanted, accuracy) for accuracy in ACCURACIES] for wanted in WANTED]
    return {"wanted": WANTED, "accuracies": ACCURACIES, "counts": table}


class Crowd(WithSliders):
    kind = "crowd"
    sliders = (
        Slider.among("wanted", "Wanted, in a million", WANTED),
        Slider.among("accuracy", "The camera’s accuracy", ACCURACIES),
    )
    example = ":::{crowd} who-is-stopped\nCan you make half of the alarms right?\n:::"

    def start(self) -> dict[str, Any]:
        return {"wanted": WANTED.index(10), "accuracy": ACCURACIES.index(99.9)}

    def present(self, view: View) -> dict[str, Any]:
        return super().present(view) | {"outcomes": outcomes()}
