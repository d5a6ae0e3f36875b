"""Gradient descent on the map of the taxi's loss, a step at a time and at a choice of rates."""

from functools import cache
from math import sqrt
from typing import Any

from lessons.blocks.base import Form
from lessons.blocks.sliders import Slider, WithSliders
from lessons.blocks.source import Source
from simulations import taxi

USUAL = 0.02
RATES = (0.001, 0.003, 0.01, USUAL, 0.03, 0.04, 0.045, 0.048, 0.05)
# Every early step, where a walk zigzags; then fewer, as it creeps along the valley.
STEPS = (*range(40), *range(40, 100, 10), *range(100, 400, 20), *range(400, 2001, 200))
LOST = 100_000
"""The loss past which a walk is followed no further."""

FRAME = Slider.among("frame", "Steps taken", STEPS)


@cache
def walk(rate: float) -> dict[str, Any]:
    """`frames` holds w, b and the loss at each of `STEPS`, until the walk is lost."""
    from simulations.experiments import descent

    ws, bs = descent.walk(rate, STEPS[-1])
    frames = []
    for step in STEPS:
        loss = taxi.mean_squared(ws[step], bs[step])
        frames.append((round(ws[step], 2), round(bs[step], 2), float(f"{loss:.4g}")))
        if loss > LOST:
            break
    if rate > descent.largest_rate():
        outcome = "It never arrives: every step makes the loss worse."
    else:
        needed = descent.steps_needed(rate, 0.0, 0.0)
        outcome = f"At this rate, the loss gets under {descent.GOAL} after {needed:,} steps."
    return {"rate": rate, "frames": frames, "outcome": outcome}


@cache
def valley() -> dict[str, Any]:
    """The contours are ellipses: `shape` takes a circle of each radius to one, about `bottom`."""
    from simulations.experiments.fares.charts import LEVELS

    w, b = taxi.least_squares()
    # A change of w by 1 and of b by minus the mean distance moves along the valley's floor.
    along = -sum(km for km, _ in taxi.RECEIPTS) / len(taxi.RECEIPTS)
    lowest = taxi.mean_squared(w, b)
    stretch = 1 / sqrt(taxi.mean_squared(w + 1, b + along) - lowest)
    return {
        "bottom": (w, b),
        "shape": (stretch, stretch * along, 0, 1),
        "radii": [sqrt(level - lowest) for level in LEVELS],
    }


class Downhill(WithSliders):
    kind = "downhill"
    options = ("rate",)
    seconds = 90
    example = ":::{downhill} the-walk\n:rate: free\nFind the quickest rate.\n:::"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.rates = RATES if source.word("rate", "fixed", "free") == "free" else (USUAL,)
        self.rate = Slider.among("rate", "Learning rate", self.rates)
        self.sliders = (self.rate, FRAME) if self.rates[1:] else (FRAME,)

    def start(self) -> dict[str, Any]:
        return {"rate": self.rates.index(USUAL), "frame": 0}

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        return state | super().advance(state, form, seed)

    def precomputed(self) -> dict[str, Any]:
        walks = [walk(rate) for rate in self.rates]
        return valley() | {"receipts": taxi.RECEIPTS, "steps": STEPS, "walks": walks}
