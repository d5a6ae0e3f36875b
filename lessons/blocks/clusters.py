"""Two-means clustering of the holes in a wall, one move at a time."""

from functools import cached_property
from typing import Any

from lessons.blocks.base import Form, HandsOn, View, sent
from lessons.blocks.sliders import Slider
from lessons.blocks.source import Source

GAP = Slider("gap", "Gap between the bows", 0, 24, 2)
MOVE = Slider("move", "The move", 0, 9999, 1)
MOST_HOLES = 200


class Clusters(HandsOn):
    kind = "clusters"
    options = ("of", "gap")
    example = ":::{clusters} sort-the-holes\n:of: two-bows\nStep until nothing changes.\n:::"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        run = source.required("of")
        if source.value(f"{run}.experiment") != "two-bows":
            raise source.error(f"{run} is not a run of two-bows.", "of")
        self.params = source.value(f"{run}.params")
        if self.params["arrows"] > MOST_HOLES:
            raise source.error(f"This block draws at most {MOST_HOLES} arrows.", "of")
        self.free = source.word("gap", "fixed", "free") == "free"

    @cached_property
    def walls(self) -> list[dict[str, Any]]:
        gaps = GAP.notches if self.free else [self.params["gap"]]
        return [_wall(self.params | {"gap": gap}) for gap in gaps]

    def start(self) -> dict[str, Any]:
        move = MOVE.high if self.free else 0
        return {"gap": GAP.nearest(self.params["gap"]), "move": move, "truth": False}

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        gap = GAP.read(form) if self.free else state["gap"]
        return {"gap": gap, "move": MOVE.read(form), "truth": bool(sent(form, "truth"))}

    def keepsake(self, state: dict[str, Any]) -> str:
        return (
            f"You sorted {self.params['arrows']} holes with two pins and no labels."
            if state["move"] == MOVE.high
            else ""
        )

    def precomputed(self) -> list[dict[str, Any]]:
        return self.walls

    def present(self, view: View) -> dict[str, Any]:
        shown = super().present(view)
        sliders = [GAP.shown(shown["state"]["gap"])] if self.free else []
        return shown | {"sliders": sliders, "end": MOVE.high}


def _wall(params: dict[str, Any]) -> dict[str, Any]:
    """The holes, and a frame for each move. A string has one digit for each hole."""
    from simulations.experiments.two_bows import one_wall

    wall = one_wall(params)
    frames: list[dict[str, Any]] = [{"centres": [], "groups": "", "says": "Holes, and no labels."}]
    for step in wall["steps"]:
        before, groups = frames[-1]["groups"], "".join(map(str, step["groups"]))
        centres = [[round(x, 1), round(y, 1)] for x, y in step["centres"]]
        placing, sorting = _captions(before, groups)
        frames.append({"centres": centres, "groups": before, "says": placing})
        frames.append({"centres": centres, "groups": groups, "says": sorting})
    differs = [bow != group for bow, group in zip(wall["bows"], step["groups"], strict=True)]
    swapped = sum(differs) > len(differs) / 2
    holes = zip(wall["holes_x"], wall["holes_y"], strict=True)
    return {
        "holes": [[round(x, 1), round(y, 1)] for x, y in holes],
        "frames": frames,
        "strays": [hole for hole, differing in enumerate(differs) if differing != swapped],
    }


def _captions(before: str, groups: str) -> tuple[str, str]:
    if not before:
        return "Two pins go in, far apart. A rough guess.", "Each hole joins its nearer pin."
    changed = sum(old != new for old, new in zip(before, groups, strict=True))
    sorting = {
        0: "No hole changes sides. The robot reports two groups.",
        1: "1 hole changes sides.",
    }
    moving = "Each pin moves to the middle of its holes."
    return moving, sorting.get(changed, f"{changed} holes change sides.")
