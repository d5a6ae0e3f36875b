"""The manual's example, saved as a module, needs nothing else."""

import re
from pathlib import Path

import pytest
from django.core.management import call_command

from simulations import experiments
from tests.harness import lessons
from tests.harness.notebooks import printed

MANUAL = Path(__file__).parents[3] / "docs" / "experiments.md"


@pytest.fixture
def interest(tmp_path, monkeypatch):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "interest.py").write_text(example, encoding="utf-8")
    monkeypatch.setattr(experiments, "__path__", [*experiments.__path__, str(tmp_path)])
    experiments.names.cache_clear()
    yield
    experiments.names.cache_clear()
    experiments.get.cache_clear()


def test_it_reaches_the_command_a_lesson_the_lab_and_a_notebook(interest, ana, capsys):
    call_command("simulate", "interest", "--set", "rate=0.1")
    assert "€1,744.94" in capsys.readouterr().out

    figure = ":::{figure}\n:of: interest.growth\n:::"
    lessons.publish("It is {{ interest.end:.0f }}.", figure, head="runs:\n  interest: {}\n")
    page = lessons.words(ana.get("/lessons/a-test/"))
    assert "It is 432." in page and "Thirty years of interest." in page

    assert "Compound interest" in ana.get("/lab/").text
    assert "€432.19" in ana.get("/lab/interest/").text
    notebook = ana.get("/lab/interest/notebook.ipynb").text
    assert printed(notebook) == [{"end": pytest.approx(432.194, abs=1e-3)}]
