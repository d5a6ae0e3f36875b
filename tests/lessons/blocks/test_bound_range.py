from pytest import approx

from lessons import queries
from tests.harness.lessons import publish


def test_a_range_takes_its_bow_and_its_step_from_its_run(db):
    runs = "runs:\n  bow: {bias_x: 8, bias_y: -4, wobble: 0, step: 0.5, trials: 1}\n"
    lesson = publish(":::{range} r\n:run: bow\n:::", head=runs)
    block = queries.document_of(lesson.live).blocks["r"]
    form = {"direction": ["0"], "tension": ["0"], "coach": ["on"], "do": ["ten"]}
    arrows = block.advance(block.start(), form, 1)["arrows"]
    assert [complex(each["x"], each["y"]) for each in arrows[:3]] == approx(
        [8 - 4j, 4 - 2j, 2 - 1j]
    )
