"""The later lessons' blocks, and looking things up, on a phone, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.harness.chromium import PHONE, assert_accessible
from tests.harness.lessons import skip_guesses


@pytest.fixture
def read(visit, ana):
    skip_guesses(ana)
    return lambda slug: visit(ana, f"/lessons/{slug}/", PHONE, has_touch=True)


def press(block, name):
    block.get_by_role("button", name=name, exact=True).tap()


def reload_once_saved(block):
    expect(block.locator(".draft-status")).to_have_text("Saved")
    block.page.reload()


def test_shooting_behind_a_curtain_and_looking_up_a_word(read):
    page = read("being-told-the-answer")
    field = page.locator("#only-a-category")
    expect(field.locator(".range-remark")).to_have_text("Shoot, and listen.")
    press(field, "Shoot")
    expect(field.get_by_role("status")).to_contain_text("You hear")
    expect(field.locator(".hole")).to_have_count(0)
    field.get_by_role("button", name="Lift the curtain").press("Enter")
    expect(field.locator(".range-remark")).to_contain_text("13.0 cm from the best")
    expect(field.locator(".hole")).to_have_count(1)

    term = page.get_by_role("button", name="floor", exact=True)
    term.tap()
    expect(page.locator(".term-meaning")).to_contain_text("The best score that a problem allows")
    assert_accessible(page)
    term.press("Space")
    expect(page.locator(".term-meaning")).to_have_count(0)

    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Check")).to_have_count(0)
    expect(page.get_by_text("Ten for each robot")).to_be_visible()
    page.emulate_media(media="screen")

    page.get_by_role("link", name="Search").tap()
    page.wait_for_url("**/search/")
    page.get_by_role("searchbox").fill("carpenter")
    page.get_by_role("link", name="The rule is a tiny model too").wait_for()
    assert_accessible(page)


def test_stepping_through_the_clustering_and_closing_the_gap(read):
    page = read("told-nothing")
    steps, free = page.locator("#step-by-step"), page.locator("#close-the-gap")
    expect(steps.get_by_role("img", name="60 holes in a wall")).to_be_visible()
    press(steps, "Step")
    expect(steps.locator(".pin")).to_have_count(2)
    steps.get_by_role("button", name="Step").press("Enter")
    expect(steps.locator(".explorer-score")).to_contain_text("joins its nearer pin")
    press(steps, "Finish")
    steps.get_by_role("switch").tap()
    reload_once_saved(steps)
    expect(steps.locator(".explorer-score")).to_contain_text("56 of 60")
    expect(free.locator(".pin")).to_have_count(2)
    assert_accessible(page)
    page.context.set_offline(True)
    free.get_by_role("slider").press("Home")
    free.get_by_role("switch").press("Space")
    expect(free.get_by_role("status")).to_contain_text("31 of 60")
    expect(free.get_by_role("status")).to_contain_text("reports two groups")


def test_shrinking_the_squares_and_searching_the_landscape(read):
    page = read("how-wrong-is-wrong")
    squares, landscape = page.locator("#shrink-the-squares"), page.locator("#the-map")
    expect(squares.locator("[data-chart=fares] .square")).to_have_count(5)
    squares.get_by_label("w, the price").fill("2.4")
    squares.get_by_label("b, the cost").fill("3.2")
    squares.get_by_label("b, the cost").press("ArrowRight")
    expect(squares.get_by_role("status")).to_contain_text("0.060")

    expect(landscape).to_contain_text("1 of 441 tried")
    landscape.locator(".fog").tap(position={"x": 3, "y": 3})
    expect(landscape.get_by_label("w, the price")).to_have_value("1.5")
    expect(landscape.locator(".tiles:not([d=''])")).to_have_count(2)
    press(landscape, "Try every tile")
    expect(landscape.get_by_role("status")).to_contain_text("Loss here 0.010. 441 of 441")
    reload_once_saved(landscape)
    everywhere = landscape.locator(".fog").get_attribute("d")
    assert everywhere.count("M") == 441
    expect(landscape.locator(".cleared")).to_have_attribute("d", everywhere)
    assert_accessible(page)


def test_walking_down_and_then_off_the_map(read):
    page = read("walking-downhill")
    first, free = page.locator("#first-walk"), page.locator("#any-rate")
    expect(first.locator(".explorer-score")).to_contain_text("Loss 193.9")
    press(first, "Step")
    expect(first.locator(".explorer-score")).to_contain_text("Step 1: w = 2.51, b = 0.50")
    press(first, "Walk")
    expect(first.locator(".explorer-score")).to_contain_text("after 321 steps")
    free.get_by_label("Learning rate").press("Home")
    expect(free.get_by_role("status")).to_contain_text("after 6,437 steps")
    free.get_by_label("Learning rate").press("End")
    expect(free.get_by_role("status")).to_contain_text("never arrives")
    assert_accessible(page)


FIGURES = """picture => [...picture.querySelectorAll("polygon")].map(group => {
  const [across, down] = ["width", "height"].map(it => +group.previousSibling.getAttribute(it));
  let count = 0;
  for (let x = across / 2; x < picture.clientWidth; x += across) {
    for (let y = down / 2; y < picture.clientHeight; y += down) {
      count += group.isPointInFill(new DOMPoint(x, y));
    }
  }
  return count;
})"""


def test_the_crowd_answers_with_no_network(read):
    page = read("base-rates")
    crowd = page.locator("#who-is-stopped")
    expect(crowd.locator(".explorer-score")).to_contain_text("1% 10 of 1,010")
    picture = crowd.locator("[data-chart=people]")
    assert picture.evaluate(FIGURES) == [10, 1000]
    assert_accessible(page)
    page.context.set_offline(True)
    for _ in range(4):
        crowd.get_by_label("Wanted, in a million").press("ArrowRight")
    expect(crowd.locator(".explorer-score")).to_contain_text("50% 999 of 1,998")
    expect(crowd).to_contain_text("one figure is 10 people")
    assert picture.evaluate(FIGURES) == [100, 100]


def test_a_wrong_rule_and_the_champions_secret(read):
    page = read("confirmation-and-survivorship")
    game, champions = page.locator("#two-four-six"), page.locator("#meet-the-losers")
    game.get_by_label("First number").focus()
    for number, key in (("8", "Tab"), ("10", "Tab"), ("12", "Enter")):
        page.keyboard.type(number)
        page.keyboard.press(key)
    expect(game.get_by_role("listitem").last).to_contain_text("8, 10, 12 ✓ fits")
    expect(game.get_by_role("status")).to_contain_text("8, 10, 12 ✓ fits")
    game.get_by_label("Say the rule").fill("add two")
    press(game, "Guess")
    game.get_by_label("Any numbers, going up by 2").check()
    press(game, "Show me the rule")
    expect(game.locator(".verdict")).to_contain_text("None of your 1 test")

    champions.get_by_label("Everyone").tap()
    expect(champions.locator(".star")).to_have_count(5)
    champions.get_by_label("Everyone").press("ArrowRight")
    reload_once_saved(champions)
    expect(champions.get_by_text("The same five")).to_be_visible()
    expect(game.locator(".verdict")).to_contain_text("bigger than the one before")
    assert_accessible(page)


def test_a_pattern_appears_and_scolding_seems_to_work(read):
    page = read("what-it-costs-you")
    for poll, option in (("gain", 0), ("paid", 0), ("loss", 1), ("free", 0)):
        page.locator(f"#{poll}").get_by_role("radio").nth(option).check()
        press(page.locator(f"#{poll}"), "Vote")
        expect(page.locator(f"#{poll} .verdict")).to_be_visible()
    expect(page.locator("#your-pattern")).to_contain_text("only the wording had changed")

    coach = page.locator("#be-the-coach")
    for arrow in range(1, 16):
        expect(coach.locator(".explorer-score")).to_contain_text(f"Arrow {arrow} ")
        miss = float(coach.locator(".explorer-score b").inner_text().split()[0])
        press(coach, "Praise" if miss < 3.5 else "Scold" if miss > 7 else "Say nothing")
    reload_once_saved(coach)
    expect(coach.get_by_role("cell")).to_have_text(["0", "4", "3", "0"])
    assert_accessible(page)
