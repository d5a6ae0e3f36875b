"""The plane under a finger."""

import pytest
from playwright.sync_api import expect

from tests.harness.chromium import PHONE, assert_accessible
from tests.harness.lessons import skip_guesses

pytestmark = pytest.mark.one_size


def test_a_threshold_is_dragged_with_no_network_and_is_kept(visit, ana):
    skip_guesses(ana, "two-kinds-of-mistake")
    page = visit(ana, "/lessons/two-kinds-of-mistake/", PHONE)
    block = page.locator("#move-the-threshold")
    expect(block.locator(".cut")).to_be_attached()
    expect(block.get_by_role("cell")).to_have_text(["16", "61", "91", "3"])
    block.locator(".plane-chart").scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)

    chart = block.locator(".plane-chart").bounding_box()
    middle = chart["y"] + chart["height"] / 2
    page.mouse.move(chart["x"] + chart["width"] / 2, middle)
    page.mouse.down()
    page.mouse.move(chart["x"], middle, steps=4)
    page.mouse.up()
    expect(block.get_by_role("slider")).to_have_attribute("aria-valuetext", "0%")
    expect(block.get_by_role("cell")).to_have_text(["0", "77", "0", "94"])

    page.context.set_offline(False)
    expect(block.locator(".draft-status")).to_have_text("Saved")
    page.reload()
    expect(block.locator(".explorer-score b")).to_have_text("0 of 77")
    assert_accessible(page)


def test_a_plane_whose_frames_do_not_arrive_says_so_and_is_whole_after_a_reload(visit, ana):
    skip_guesses(ana, "two-kinds-of-mistake")
    page = visit(ana, "/", PHONE)
    page.route("**/precomputed/*", lambda route: route.abort())
    page.goto("/lessons/two-kinds-of-mistake/")
    expect(page.locator(".toast")).to_contain_text("Part of this page did not load")

    page.unroute_all()
    page.reload()
    expect(page.locator("#move-the-threshold .cut")).to_be_attached()
