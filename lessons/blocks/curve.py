"""A curve through real penguins, with controls that change it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lessons.blocks.base import View
from lessons.blocks.sliders import WithKnobs
from lessons.blocks.source import Source
from simulations.knobs import Knob, place_of

if TYPE_CHECKING:
    from simulations.experiments.weighing.scenes import Scene

SCENES = ("degree", "level", "raw", "scaled", "memory", "split", "penalty", "inputs")
UNVEIL = Knob("unveiled", "Show the test birds")


class Curve(WithKnobs):
    kind = "curve"
    options = ("scene",)
    seconds = 120
    example = ":::{curve} add-knobs\n:scene: degree\nWhich degree would you trust?\n:::"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.name = source.word("scene", *SCENES)

    @cached_property
    def scene(self) -> "Scene":
        from simulations.experiments.weighing import scenes

        return scenes.get(self.name)

    @property
    def knobs(self) -> Sequence[Knob]:
        return [*self.scene.knobs, UNVEIL] if self.scene.veiled else self.scene.knobs

    def precomputed(self) -> dict[str, Any]:
        scene = self.scene
        return vars(scene) | {
            "knobs": [knob.shown() for knob in scene.knobs],
            "points": scene.points.astype(int).tolist(),
            "across": scene.across.tolist(),
        }

    def frame_at(self, state: dict[str, Any]) -> dict[str, Any]:
        return self.scene.frames[place_of(self.scene.knobs, state)]

    def present(self, view: View) -> dict[str, Any]:
        return super().present(view) | {
            "scores": self.scene.scores,
            "ghosts": self.scene.ghosts,
            "has_notes": "notes" in self.scene.frames[0],
        }
