"""The taxi fit: move a line over the receipts. It shows no score, on purpose."""

from typing import Any

from lessons.blocks.base import View
from lessons.blocks.sliders import Slider, WithSliders
from simulations.taxi import RECEIPTS


class Fit(WithSliders):
    kind = "fit"
    sliders = (
        Slider("w", "w, the price of a kilometre", 0, 5, 0.05),
        Slider("b", "b, the cost of starting", 0, 15, 0.1),
    )
    seconds = 90
    example = ":::{fit} my-line\nMove the line until it suits the receipts.\n:::"

    def start(self) -> dict[str, Any]:
        return {"w": 1.0, "b": 8.0}

    def keepsake(self, state: dict[str, Any]) -> str:
        return f"By eye, you set a line to w = {state['w']:g} and b = {state['b']:g}."

    def present(self, view: View) -> dict[str, Any]:
        return super().present(view) | {"receipts": RECEIPTS}
