"""Examples on a plane, with what a model makes of them. Each model is a scene in `planes`."""

from collections.abc import Sequence
from typing import Any

from lessons.blocks.base import View
from lessons.blocks.sliders import WithKnobs
from lessons.blocks.source import Source
from simulations.knobs import Knob

EXAMPLE = """\
:::{plane} ask-them-all
:model: neighbours
:across: bill_length_mm
:up: body_mass_g
:target: species
Find the best number of neighbours.
:::"""


class Plane(WithKnobs):
    kind = "plane"
    options = ("model", "data", "across", "up", "target", "group")
    seconds = 120
    example = EXAMPLE

    def __init__(self, source: Source) -> None:
        from lessons.blocks.planes import reading

        super().__init__(source)
        self.scene = reading.scene_of(source)

    @property
    def knobs(self) -> Sequence[Knob]:
        return self.scene.knobs

    def precomputed(self) -> dict[str, Any]:
        return self.scene.shown

    def present(self, view: View) -> dict[str, Any]:
        shown = super().present(view)
        return shown | {
            "note": self.scene.note,
            "table": self.scene.frame_at(shown["state"]).get("table"),
        }
