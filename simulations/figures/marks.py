"""How each kind of mark is drawn."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Rectangle

from simulations.contract import show
from simulations.contract.charts import Bars, Contours, Level, Line, Mark, Points, Squares, Target
from simulations.figures.archer import draw_archer
from simulations.figures.layout import FONT_SIZE
from simulations.figures.palette import COLOURS
from simulations.figures.scales import Scale

DASHES = {
    "solid": "-",
    "dashed": (0, (3, 1.6)),
    "longdash": (0, (7, 1.5)),
    "dashdot": (0, (4, 1.2, 1, 1.2)),
    "dotted": (0, (1, 1.6)),
}
SHAPES = {
    "dot": ("o", 8),
    "square": ("s", 7),
    "triangle": ("^", 9),
    "cross": ("X", 12),
    "star": ("*", 17),
}
TEXT: dict[str, Any] = {"size": FONT_SIZE, "color": COLOURS["soft"], "parse_math": False}
STRONG_TEXT: dict[str, Any] = TEXT | {"color": COLOURS["ink"]}
FAR = 1e4  # Plot widths. A diverging line is held this near, as drawing cannot cope with 1e300.


def wash(colour: str, strength: float) -> tuple[float, float, float, float]:
    return to_rgba(COLOURS[colour], strength)


def style(mark: Mark) -> dict[str, Any]:
    """The look of a mark, or of its sample in the legend, as arguments to `Line2D`."""
    match mark:
        case Line():
            dots = {"marker": "o", "ms": 7, "mew": 0} if mark.dots or len(mark.x) == 1 else {}
            return {"color": COLOURS[mark.colour], "ls": DASHES[mark.dash], "lw": 2.4, **dots}
        case Level():
            dash = (0, (5, 3)) if mark.upright else DASHES["dotted"]
            return {"color": COLOURS["soft"], "ls": dash, "lw": 1.2 if mark.upright else 1.8}
        case Points():
            marker, size = SHAPES[mark.shape]
            colour = COLOURS[mark.colour]
            face, edge, width = (
                ("none", colour, 1.5) if mark.hollow else (colour, COLOURS["paper"], 0.7)
            )
            crowded = 0.6 if len(mark.x) > 100 else 1
            return {
                "ls": "",
                "marker": marker,
                "ms": size * crowded,
                "mfc": face,
                "mec": edge,
                "mew": width,
            }
        case Bars() | Squares():
            faint = isinstance(mark, Squares) or mark.hollow
            shade = wash(mark.colour, 0.25 if faint else 1)
            return {"ls": "", "marker": "s", "ms": 12, "mfc": shade, "mec": COLOURS[mark.colour]}
    return {"ls": "", "marker": "s", "ms": 12, "mfc": wash("category", 0.45), "mew": 0}


@dataclass
class Plot:
    axes: Axes
    x: Scale
    y: Scale
    bars: list[Bars]

    def draw(self, mark: Mark) -> None:
        axes, x, y = self.axes, self.x, self.y
        match mark:
            case Line():
                across, up = x.place(mark.x), y.place(mark.y)
                near = ~(abs(across) > FAR * np.ptp(x.limits)) & ~(abs(up) > FAR * np.ptp(y.limits))
                look: dict[str, Any] = style(mark) | {
                    "markevery": (x.holds(mark.x) & y.holds(mark.y))[near].tolist() or None
                }
                axes.add_line(Line2D(across[near], up[near], **look))
            case Points():
                seen = x.holds(mark.x) & y.holds(mark.y)
                across, up = x.place(mark.x)[seen], y.place(mark.y)[seen]
                axes.add_line(Line2D(across, up, clip_on=False, zorder=4, **style(mark)))
            case Level(upright=True):
                axes.add_line(Line2D(x.place([mark.at] * 2), y.limits, **style(mark)))
            case Level():
                axes.add_line(Line2D(x.limits, y.place([mark.at] * 2), zorder=1.9, **style(mark)))
            case Bars():
                self.draw_bars(mark)
            case Target():
                self.draw_target(mark)
            case Squares():
                self.draw_squares(mark)
            case Contours():
                count = len(mark.levels)
                shades = [
                    wash("category", 0.55 * (1 - band / count) ** 1.5) for band in range(count)
                ]
                # The root of a bowl is nearly a cone, so a coarse grid still gives smooth rings.
                axes.contourf(
                    mark.x, mark.y, np.sqrt(mark.heights), np.sqrt([0, *mark.levels]), colors=shades
                )

    def draw_bars(self, mark: Bars) -> None:
        width, look = 0.76 / len(self.bars), style(mark)
        for place, height in enumerate(mark.y):
            left, top = place - 0.38 + width * self.bars.index(mark), height or 0
            self.axes.add_artist(
                Rectangle(
                    (left + 0.02, 0), width - 0.04, top, fc=look["mfc"], ec=look["mec"], zorder=2
                )
            )
            label = show(height, mark.decimals, missing="–")
            if len(label) * len(mark.y) * len(self.bars) > 36:
                continue  # It would run into its neighbour; the table has the number.
            above = not label.startswith("−")
            self.axes.annotate(
                label,
                (left + width / 2, top),
                (0, 4 if above else -4),
                textcoords="offset points",
                ha="center",
                va="bottom" if above else "top",
                **STRONG_TEXT,
            )

    def draw_target(self, mark: Target) -> None:
        edge = wash("soft", 0.6)
        for radius in mark.rings:
            self.axes.add_artist(Circle((0, 0), radius, fc=wash("soft", 0.05), ec=edge))
        gold = min(mark.gold, self.y.limits[1])
        self.axes.add_artist(Circle((0, 0), gold, fc=wash("gold", 0.45), lw=0))
        self.axes.add_line(Line2D([0], [0], marker="+", color=COLOURS["soft"]))
        if mark.archer:
            draw_archer(self.axes, self.y.limits)

    def draw_squares(self, mark: Squares) -> None:
        """Square on the page, whatever the units of the two axes."""
        box, look = self.axes.bbox, style(mark)
        ratio = (box.height / np.ptp(self.y.limits)) / (box.width / np.ptp(self.x.limits))
        for x, y, quoted in zip(mark.x, mark.y, mark.quoted, strict=True):
            side = abs(quoted - y) * ratio
            side *= 1 if x + side <= self.x.limits[1] else -1
            self.axes.add_artist(
                Rectangle((x, y), side, quoted - y, fc=look["mfc"], ec=look["mec"])
            )
