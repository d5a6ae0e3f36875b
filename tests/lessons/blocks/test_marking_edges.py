"""Answers on the very edge between right and wrong."""

import pytest

from tests.harness.lessons import block_of, graded


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("-200 ± 5%", ["-210", "-190"], ["-210.01", "-189.99", "200"]),
        ("6 to 5", ["5", "5.5", "6"], ["4.99", "6.01"]),
    ],
)
def test_a_band_is_the_same_whichever_way_it_runs(key, right, wrong):
    question = block_of(f":::{{number}} q\nHow far?\n@right {key}\n:::")
    assert [text for text in right + wrong if graded(question, text).credit] == right


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("@right biased", ["Biased."], ["unbiased", "not biased", "bias"]),
        ("@right why? *", ["why? luck"], ["whys luck"]),
    ],
)
def test_a_short_answer_matches_whole_and_only_a_star_is_wild(key, right, wrong):
    wildcards = ":wildcards:\n" * ("*" in key)
    question = block_of(f":::{{short}} q\n{wildcards}Say it.\n{key}\n:::")
    assert [text for text in right + wrong if graded(question, text).credit] == right


def exercise(reference):
    return block_of(f""":::{{code}} f
:function: ember.basics.f
Write it.
@starter
```python
def f(x):
    return
```
@reference
```python
def f(x):
    return {reference}
```
@check Any number
```python
x = number(1, 9)
f(x)
```
:::""")


@pytest.mark.parametrize(
    ("reference", "returned", "status"),
    [
        ("0.0", "0.1 + 0.2 - 0.3", "right"),
        ("0.0", "0.001", "wrong"),
        ("True", "1", "wrong"),
        ("1", "True", "wrong"),
    ],
)
def test_code_may_be_off_by_rounding_but_not_in_kind(reference, returned, status):
    assert exercise(reference).grade(f"def f(x):\n    return {returned}").status == status


@pytest.mark.parametrize("slip", range(3))
def test_code_must_be_right_for_every_one_of_a_checks_inputs(slip):
    source = f"calls = iter(range(9))\ndef f(x):\n    return 0 if next(calls) == {slip} else x"
    assert exercise("x").grade(source).status == "wrong"
