"""The contract of a step.

The first methods run inside a teacher's action, with the session locked, and the step is saved
after them. The rest read a room, and return fresh JSON that is never changed afterwards.
"""

from random import Random
from typing import Any, ClassVar, Literal, TypedDict

from academy.live.models import Seat, Step
from academy.live.room import Room
from academy.web.refusal import Refused
from lessons.blocks.live import Planned

Json = dict[str, Any]
Audience = Literal["phone", "projector", "teacher"]


class Control(TypedDict, total=False):
    name: str
    label: str
    primary: bool
    confirm: str


class Kind:
    name: ClassVar[str]
    words: ClassVar[tuple[str, ...]] = ()
    """The words of a live sequence that make this kind of step."""
    takes_answers: ClassVar[bool] = False

    def prepare(self, step: Step, planned: Planned) -> None:
        """Finish a step that has just been made."""

    def enter(self, step: Step) -> None:
        pass

    def leave(self, step: Step) -> None:
        pass

    def reconsider(self, step: Step) -> bool:
        """Who is in the room, or what they owe, may have changed. Say whether the step did."""
        return False

    def controls(self, step: Step) -> list[Control]:
        """The teacher's buttons. With no primary one here, “Next” is primary."""
        return []

    def obey(self, step: Step, name: str) -> None:
        """Carry out one of `controls`. By default, its name is the step's new phase."""
        step.state["phase"] = name

    def shown(self, room: Room, step: Step, audience: Audience) -> Json:
        """What a whole audience sees. Its size must not grow with the class."""
        return {}

    def advice(self, room: Room, step: Step) -> str:
        """For the teacher: what is going on, and when to press the main button."""
        return ""

    def private(self, room: Room, step: Step, seat: Seat) -> Json:
        """What one seat sees."""
        return {"answer": room.answers[step.pk].get(seat.pk)}

    def scene(self, step: Step) -> Any:
        """What of the step `private` depends on. When it changes, every seat is told again."""
        return step.state

    def is_open(self, step: Step) -> bool:
        """Whether answers are still taken."""
        return self.takes_answers and "phase" not in step.state

    def read(self, room: Room, step: Step, value: Any) -> Any:
        """The answer to store, or `Refused`."""
        raise Refused("This step takes no answers.")

    def simulate(self, room: Room, step: Step, chance: Random) -> Any:
        """What a simulated student would send."""

    def waits_for(self, room: Room, step: Step, seat: Seat) -> float | None:
        """Since when the seat has had something to do, if it has."""
        if self.is_open(step) and step.entered_at and seat.pk not in room.answers[step.pk]:
            return step.entered_at.timestamp()
        return None

    def progress(self, room: Room, step: Step, seat: Seat) -> str:
        """A word for the teacher's list of seats."""
        return "answered" if seat.pk in room.answers[step.pk] else ""


def phase_of(step: Step) -> str:
    return step.state.get("phase", "open")


def next_phase(step: Step, labels: dict[str, str]) -> list[Control]:
    """The button for the phase after this one, if there is one. `labels` is in their order."""
    later = list(labels)[list(labels).index(phase_of(step)) + 1 :]
    return [{"name": name, "label": labels[name], "primary": True} for name in later[:1]]


def earlier(step: Step, kind: str) -> Step:
    """The nearest step of a kind before this one."""
    found = step.session.steps.filter(kind=kind, position__lt=step.position).last()
    if found is None:
        raise Refused(f"“{step.title}” needs a step to {kind} before it.")
    return found


def numbers(value: Any, count: int, low: float, high: float) -> list[float]:
    """A list of so many numbers from a browser, or `Refused`."""
    if not (
        isinstance(value, list)
        and len(value) == count
        and all(type(each) in (int, float) and low <= each <= high for each in value)
    ):
        raise Refused(f"That needs {count} numbers from {low:g} to {high:g}.")
    return [round(each, 2) for each in value]
