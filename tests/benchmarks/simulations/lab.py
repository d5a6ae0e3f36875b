"""From moving a control to a new figure on screen, against re-running the notebook's cells."""

import tempfile
from io import BytesIO
from statistics import median
from unittest.mock import patch

from simulations import experiments, notebooks
from tests.benchmarks.simulations.engine import best
from tests.harness import chromium, plain
from tests.harness.server import Server

MOVES = 9

# The timer stops in the frame after the one that first holds a new figure.
MOVE = """() => new Promise((done) => {
  const slider = document.querySelector("#lab [type=range]");
  const old = document.querySelector("#lab-results svg");
  const start = performance.now();
  slider.stepDown();
  // As a key press or a tap does.
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
  const look = () => old.isConnected
    ? requestAnimationFrame(look)
    : setTimeout(() => done((performance.now() - start) / 1000));
  look();
})"""


def notebook_seconds(name):
    """In a warm interpreter, making each plot's PNG as Jupyter does, but sending it nowhere."""
    import matplotlib

    matplotlib.use("agg")
    from matplotlib import pyplot

    def show():
        pyplot.savefig(BytesIO(), format="png", bbox_inches="tight")
        pyplot.close()

    experiment = experiments.get(name)
    code = plain.compiled(notebooks.cells(experiment, experiment.read({})))
    with patch.object(pyplot, "show", show):
        return best(lambda: plain.execute(code), 4)


def lab_seconds(names):
    """The median of moves to settings that the server has never run."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--demo") as server,
        chromium.launch() as browser,
    ):
        page = browser.new_page(base_url=server.url, viewport=chromium.LAPTOP)
        page.goto(server.link("student"))
        for name in names:
            page.goto(f"/lab/{name}/" + ("?cut=10" if name == "survivors" else ""))
            page.wait_for_selector("#lab[data-state=done]", timeout=120_000)
            times = []
            for _ in range(MOVES):
                page.wait_for_timeout(300)
                times.append(page.evaluate(MOVE))
            yield name, median(times)
