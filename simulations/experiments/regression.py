"""With no habit and no learning, the arrow after a very good or a very bad one is ordinary."""

from dataclasses import replace

import numpy as np

from simulations.bow import Bow, miss
from simulations.contract import (
    Cell,
    Experiment,
    Meaning,
    Parameter,
    Params,
    Preset,
    Progress,
    Result,
)
from simulations.contract.charts import Axis, Bars, Chart, Level, Points
from simulations.draws import Draws, one_trial
from simulations.experiments.archery import charts, loop, parameters


def compute(params: Params, progress: Progress) -> Result:
    bow = Bow(0, params["wobble"])
    share = params["share"] / 100
    # Quantiles of the Rayleigh distribution, so that no run has to hold and sort every arrow.
    good, bad = (bow.wobble * np.sqrt(-2 * np.log(beyond)) for beyond in (1 - share, share))

    def totals(draws: Draws) -> dict[str, loop.Curve]:
        misses = miss(bow.land(0, draws))
        this, following = misses[:-1], misses[1:]
        return {
            name: np.array([chosen.sum(), this[chosen].sum(), following[chosen].sum()])
            for name, chosen in (("best", this <= good), ("worst", this >= bad))
        }

    values = {"floor": bow.floor, "best_cut": good, "worst_cut": bad}
    for name, (chosen, this, following) in loop.average(params, progress, totals).items():
        values[name] = this / chosen if chosen else None
        values[f"after_{name}"] = following / chosen if chosen else None
    shown = miss(bow.land(0, one_trial(params["seed"], min(params["arrows"], 300))))
    return Result(values, {"misses": shown})


def praise_and_scolding(params: Params, result: Result) -> Chart:
    values, share = result.values, params["share"]
    said = {
        name: charts.cm(at) if at is not None else "nothing, as there are none"
        for name, at in values.items()
    }
    return Chart(
        "Praise seems to harm and scolding to help, though this robot hears neither.",
        f"A bar chart. The best {share}% of arrows miss by {said['best']}, and the next by "
        f"{said['after_best']}. The worst miss by {said['worst']}, and the next by "
        f"{said['after_worst']}.",
        Axis("", names=[f"Best {share}%:\npraised", f"Worst {share}%:\nscolded"]),
        Axis("Average miss (cm)", from_zero=True),
        [
            Bars("That arrow", [values["best"], values["worst"]], "nothing", hollow=True),
            Bars("The next arrow", [values["after_best"], values["after_worst"]], "told"),
        ],
    )


def one_arrow_and_the_next(params: Params, result: Result) -> Chart:
    misses = result.series["misses"]
    return Chart(
        f"Each of one robot’s first {len(misses)} arrows against the one after it.",
        "A scatter with no slope: whatever one arrow missed by, the next scatters about the "
        f"average of {charts.cm(result.values['floor'])}.",
        Axis("This arrow’s miss (cm)", from_zero=True),
        Axis("The next arrow’s miss (cm)", from_zero=True),
        [
            Points("Two arrows in a row", misses[:-1], misses[1:], "category"),
            Level("Average miss", result.values["floor"]),
        ],
    )


CELLS = (
    Cell(
        "This robot has no habit and never changes its aim. Every miss is pure wobble.",
        """
import math
import random

def shoot(count, luck):
    return [math.hypot(luck.gauss(0, wobble), luck.gauss(0, wobble)) for arrow in range(count)]

def average(numbers):
    return sum(numbers) / len(numbers) if numbers else None
""",
    ),
    Cell(
        "For pure wobble, a formula gives the miss that marks off the best and the worst arrows.",
        """
good = wobble * math.sqrt(-2 * math.log(1 - share / 100))
bad = wobble * math.sqrt(-2 * math.log(share / 100))
floor = average(shoot(20000, random.Random(99)))
""",
    ),
    Cell(
        "Pair each arrow with the next. Keep the pairs that began very well, and very badly.",
        """
praised, scolded = [], []
for k in range(trials):
    misses = shoot(arrows, random.Random(seed + k))
    for this, following in zip(misses, misses[1:]):
        if this <= good:
            praised.append((this, following))
        if this >= bad:
            scolded.append((this, following))

best = average([this for this, following in praised])
after_best = average([following for this, following in praised])
worst = average([this for this, following in scolded])
after_worst = average([following for this, following in scolded])
""",
    ),
)
PLOT = Cell(
    "Draw each kind of arrow beside the one that followed it.",
    """
heights = [miss or 0 for miss in (best, after_best, worst, after_worst)]
plt.bar(["Best", "After best", "Worst", "After worst"], heights)
plt.ylabel("Average miss (cm)")
plt.show()
""",
)

EXPERIMENT = Experiment(
    version=1,
    position=10,
    title="Praise and scolding",
    question="Why does praise seem to harm, and scolding to help?",
    parameters=(
        Parameter("share", "Arrows praised, and scolded", 20, (1, 50), (1, 50, 1), unit="%"),
        replace(parameters.WOBBLE, bounds=(0.1, 1000), slider=(0.5, 12, 0.1)),
        replace(parameters.ARROWS, bounds=(2, parameters.ARROWS.bounds[1])),
        replace(parameters.TRIALS, default=4000, slider=(1, 8000, 1)),
        parameters.SEED,
    ),
    compute=compute,
    figures={
        "praise-and-scolding": praise_and_scolding,
        "one-arrow-and-the-next": one_arrow_and_the_next,
    },
    meanings={
        "best": Meaning("The best arrows miss by", "cm", missing="none so good"),
        "after_best": Meaning("The arrow after one", "cm", missing="none so good"),
        "worst": Meaning("The worst arrows miss by", "cm", missing="none so bad"),
        "after_worst": Meaning("The arrow after one of those", "cm", missing="none so bad"),
        "floor": Meaning("Any arrow at all", "cm"),
    },
    cells=CELLS,
    plots=(PLOT,),
    presets=(
        Preset("Only the extremes", {"share": 2}),
        Preset("One coach’s experience", {"trials": 1}),
    ),
)
