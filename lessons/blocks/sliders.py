"""Sliders, and the blocks that they work. `blocks/slider.html` draws what `shown` gives."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from lessons.blocks.base import Form, HandsOn, View, sent
from lessons.blocks.errors import UnreadableAnswer
from simulations.knobs import Knob


@dataclass(frozen=True)
class Slider:
    name: str
    label: str
    low: float
    high: float
    step: float

    @classmethod
    def among(cls, name: str, label: str, stops: Sized) -> Self:
        """One whose value is a position in a list."""
        return cls(name, label, 0, len(stops) - 1, 1)

    @property
    def notches(self) -> list[float]:
        count = round((self.high - self.low) / self.step) + 1
        return [self.nearest(self.low + notch * self.step) for notch in range(count)]

    def read(self, form: Form) -> float:
        try:
            value = float(sent(form, self.name))
        except ValueError:
            raise UnreadableAnswer(f"{self.label} needs a number.") from None
        if not self.low <= value <= self.high:
            raise UnreadableAnswer(f"{self.label} lies between {self.low:g} and {self.high:g}.")
        return self.nearest(value)

    def nearest(self, value: float) -> float:
        notches = round(min(self.high, max(self.low, value)) / self.step)
        return round(notches * self.step, 6)

    def shown(self, value: float) -> dict[str, Any]:
        return vars(self) | {"value": value}


class WithSliders(HandsOn):
    """A block whose state is where its sliders stand."""

    sliders: tuple[Slider, ...]

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        return {slider.name: slider.read(form) for slider in self.sliders}

    def present(self, view: View) -> dict[str, Any]:
        shown = super().present(view)
        return shown | {"sliders": [each.shown(shown["state"][each.name]) for each in self.sliders]}


class WithKnobs(WithSliders):
    """A block with a `precomputed` frame for every setting. See `blocks/scene_form.html`."""

    @property
    def knobs(self) -> Sequence[Knob]:
        raise NotImplementedError

    @cached_property
    def sliders(self) -> tuple[Slider, ...]:  # type: ignore[override]
        return tuple(Slider.among(knob.name, knob.label, knob.stops) for knob in self.knobs)

    def start(self) -> dict[str, Any]:
        return {knob.name: knob.start for knob in self.knobs}

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        """A browser sends nothing for a switch that is off."""
        off = {knob.name: ["0"] for knob in self.knobs if knob.is_switch}
        return super().advance(state, {**off, **form}, seed)

    def present(self, view: View) -> dict[str, Any]:
        shown = super().present(view)
        switches = {knob.name for knob in self.knobs if knob.is_switch}
        return shown | {
            "sliders": [each for each in shown["sliders"] if each["name"] not in switches],
            "switches": [each for each in shown["sliders"] if each["name"] in switches],
        }
