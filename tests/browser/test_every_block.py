"""One lesson of every kind of block, as the studio offers them. A new kind joins by itself."""

import pytest
from playwright.sync_api import expect

from academy.studio.inserts import menu
from lessons import queries
from lessons.blocks import kinds
from lessons.blocks.base import HandsOn, Question
from tests.harness.chromium import LAPTOP, PHONE
from tests.harness.lessons import publish, skip_guesses
from tests.harness.server import until

LESSON = "/lessons/a-test/"
# Keeps the id of the block around each live region whose words change.
LISTEN = """window.heard = [];
addEventListener("DOMContentLoaded", () => new MutationObserver(changes => {
  const live = "[role=status], [role=alert], [aria-live=polite]";
  const elements = changes.map(({ target }) => target.closest ? target : target.parentElement);
  const regions = elements.map((each) => each?.closest(live));
  for (const region of new Set(regions)) {
    if (region?.textContent.trim()) heard.push(region.closest(".lesson > *")?.id ?? "the page");
  }
}).observe(document.body, { characterData: true, childList: true, subtree: true }));"""
FOCUS = """() => {
  const it = document.activeElement;
  return {
    block: it.closest(".lesson > *")?.id,
    type: it.closest(".editor") && it.type === "textarea" ? "editor" : it.type || it.localName,
    name: it.ariaLabel || it.name + it.textContent,
    undoes: /^(Reset|New bow|Start again)$/.test(it.textContent),
    seen: it.checkVisibility({ visibilityProperty: true }),
  };
}"""
IDLE = "!document.querySelector('.htmx-request, .htmx-settling, [aria-busy=true], .spinner')"
# Of what the server sent: scripts add buttons of their own.
PLACES = """(window.sent ??= [...document.querySelectorAll(
  ".lesson > *, .hands-on > *, .lesson :is(.knob, button)")])
  .map(it => `${it.closest("[id]").id} ${it.localName} ${it.getBoundingClientRect().top}`)"""


@pytest.fixture
def blocks(site, ana):
    inserts = [insert for group in menu().values() for insert in group]
    runs = {name for insert in inserts for name in insert.runs.split()}
    head = "runs:\n" + "".join(f"  {name}: {{experiment: {name}}}\n" for name in sorted(runs))
    lesson = publish(*(insert.markup for insert in inserts), kinds()["image"].example, head=head)
    skip_guesses(ana, lesson.slug)
    blocks = queries.document_of(lesson.current).blocks.values()
    assert {block.kind for block in blocks} == set(kinds())
    return [block for block in blocks if not block.teachers_only]


def operate(keys, control, block):
    match control["type"]:
        case "range":
            for key in ("ArrowRight", "ArrowLeft", "ArrowRight") * 4:
                keys.press(key, delay=40)  # As a held key repeats.
        case "radio":
            keys.press("ArrowDown")
        case "select-one":
            keys.press("End")
        case "checkbox":
            keys.press("Space")
        case "text" | "textarea":
            keys.type("8")
        case "editor":
            keys.press("ControlOrMeta+a")
            keys.insert_text(getattr(block, "reference", "print(8)"))
            keys.press("Escape")
        case "button" | "submit" if not control["undoes"]:
            keys.press("Enter")


def go_through(page, block):
    """Tab to each of its controls, and use it once. Gives how many there were."""
    used = set()
    for _ in range(100):
        control = page.evaluate(FOCUS)
        assert control["type"] != "body" and control["seen"], f"Focus was lost in {block.id}."
        if control["block"] != block.id:
            return len(used)
        if control["name"] in used:
            page.keyboard.press("Tab")
        else:
            used.add(control["name"])
            operate(page.keyboard, control, block)
            page.wait_for_function(f"() => {IDLE}", timeout=180_000)
    pytest.fail(f"Tab does not leave {block.id}.")


def test_every_activity_is_finished_by_keyboard_and_announced_without_a_flood(visit, ana, blocks):
    page = visit(ana, "/healthz", reduced_motion="reduce")
    page.add_init_script(LISTEN)
    page.goto(LESSON, wait_until="networkidle")
    expect(page.locator(".prism-code-editor")).to_have_count(2)
    assert page.evaluate("heard") == []

    activities = [block for block in blocks if block.keeps_draft or isinstance(block, HandsOn)]
    for block in activities:
        for _ in range(30):
            if page.evaluate(FOCUS)["block"] != block.id:
                page.keyboard.press("Tab")
        controls = go_through(page, block)
        assert controls, f"Tab does not reach {block.id}."
        until(lambda block=block: block.id in page.evaluate("heard"))
        assert page.evaluate("heard").count(block.id) <= controls + 2, block.id
        if isinstance(block, Question):
            expect(page.locator(f"#{block.id} [data-status]")).to_be_visible()

    expect(page.locator(".triples .verdict")).to_contain_text("The rule:")
    expect(page.locator(".question-code .verdict")).to_contain_text("Every check passes")
    expect(page.locator(".range.is-covered")).to_have_count(0)
    expect(page.locator(".lesson-progress")).to_have_js_property("position", 1)
    assert "the page" not in page.evaluate("heard")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_nothing_moves_when_the_scripts_arrive(visit, ana, blocks, screen):
    page, held = visit(ana, "/healthz", screen), []
    page.route("**/js/main.js", lambda route: held.append(route))
    page.goto(LESSON, wait_until="commit")
    page.wait_for_selector("#the-end")
    page.evaluate("document.fonts.ready")
    before = page.evaluate(PLACES)
    held[0].continue_()
    expect(page.locator(".prism-code-editor")).to_have_count(2)
    page.wait_for_load_state("networkidle")
    assert page.evaluate(PLACES) == before


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_blocks_that_a_drag_skips_keep_their_places_and_come_back(visit, ana, blocks, screen):
    page = visit(ana, LESSON, screen, reduced_motion="reduce")
    expect(page.locator(".prism-code-editor")).to_have_count(2)
    page.wait_for_load_state("networkidle")
    tops = (
        "[...document.querySelectorAll('.lesson > *')].map(it => it.getBoundingClientRect().top)"
        ".map((top, _, all) => Math.round(top - all[0]))"
    )
    before, last = page.evaluate(tops), page.locator(".lesson > .hands-on").last

    page.locator(".explorer [type=range]").first.click()
    expect(last).to_contain_class("is-far")
    assert page.evaluate(tops) == before
    for block in page.locator(".lesson > .hands-on").all():
        block.scroll_into_view_if_needed()
        expect(block).to_have_css("content-visibility", "visible")
        assert page.evaluate(tops) == before
    page.emulate_media(media="print")
    expect(page.locator(".is-far").first).to_have_css("content-visibility", "visible")


def test_turning_a_phone_and_turning_it_back_keeps_the_place_after_a_drag(visit, ana):
    skip_guesses(ana, "keep-some-back")
    page = visit(ana, "/lessons/keep-some-back/", PHONE, reduced_motion="reduce")
    page.wait_for_load_state("networkidle")
    slider = page.locator(".explorer [type=range]").first
    slider.click()
    expect(page.locator(".is-far").first).to_have_css("content-visibility", "auto")
    before = slider.bounding_box()
    for screen in ({"width": PHONE["height"], "height": PHONE["width"]}, PHONE):
        page.set_viewport_size(screen)
        expect(page.locator(".is-far")).to_have_count(0)
        page.evaluate("new Promise(requestAnimationFrame)")
    assert slider.bounding_box() == before
