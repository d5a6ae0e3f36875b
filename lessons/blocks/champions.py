"""Five champions who share a quirk; then everyone else; then the next round."""

from math import ceil
from typing import Any

from lessons.blocks.base import Form, HandsOn, View
from lessons.blocks.sliders import Slider
from lessons.blocks.source import Source

SCENES = ("The champions", "Everyone", "Next round")
SCENE = Slider.among("scene", "The scene", SCENES)
MOST_DOTS = 2000


class Champions(HandsOn):
    kind = "champions"
    options = ("of",)
    example = ":::{champions} meet-them\n:of: survivors\nWhom did the reporter not meet?\n:::"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        run = source.required("of")
        self.robots = source.value(f"{run}.top_robots")
        self.rounds = [
            {
                "top": source.value(f"{run}.top_{when}"),
                "groups": [
                    source.value(f"{run}.{when}_{has}_quirk") for has in ("with", "without")
                ],
            }
            for when in ("first", "next")
        ]

    def start(self) -> dict[str, Any]:
        return {"scene": 0}

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        return {"scene": SCENE.read(form)}

    def present(self, view: View) -> dict[str, Any]:
        first, following = self.rounds
        each = ceil(sum(map(sum, first["groups"])) / MOST_DOTS)
        polishers, others = (counts[0] for counts in first["groups"])
        scores = ", ".join(map(str, following["top"]))
        remarks = [
            "Five out of five. The headline writes itself.",
            f"Each dot is {f'{each} robots' if each > 1 else 'a robot'}. Of the "
            f"{polishers + others} that never hit the gold, {polishers} polish their bows.",
            f"The same five, with the same polish, now score {scores}.",
        ]
        return super().present(view) | {
            "scenes": SCENES,
            "remarks": remarks,
            "podium": list(zip(self.robots, first["top"], strict=True)),
            "rounds": self.rounds,
            "each": each,
        }
