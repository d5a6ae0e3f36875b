"""Each check finds a fault that is planted in a sound page."""

import pytest

from tests.browser.accessibility.audit import Audit

pytestmark = pytest.mark.one_size

PLANT = """
<style>
  .tiny { all: unset; float: left; width: 9px; height: 9px; overflow: hidden; }
  @media (prefers-color-scheme: dark) { .murky { color: #333; } }
  @media (max-height: 400px) { .bar { position: fixed; inset: auto 0 0; height: 90vh; } }
  .restless { animation: spin 9s infinite !important; }
</style>
<p class="murky">Murky</p>
<img src="data:," width="9" height="9">
<button class="tiny" aria-label="One"></button><button class="tiny" aria-label="Two"></button>
<p style="width: 400px">Wide</p>
<p style="width: 30px; overflow: hidden; white-space: nowrap">Clipped words</p>
<button class="button" style="position: fixed; left: -500px">Away</button>
<div class="bar"></div>
<p class="restless">Restless</p>
"""


def test_planted_faults_are_found(visit):
    audit = Audit(page := visit(bypass_csp=True))
    audit.open("/login/")
    audit.check("sound")
    assert not audit.found, audit.report()

    page.locator("main").evaluate(
        "(main, html) => main.insertAdjacentHTML('beforeend', html)", PLANT
    )
    page.locator("h1").evaluate("(title) => title.animate({ opacity: [1, 1] }, 5).finished")
    audit.check("spoilt")
    for fault in (
        "light: image-alt",
        "320 px: target-size",
        "dark: color-contrast",
        "320 px: the page scrolls sideways",
        "“Clipped words” is cut off",
        "“One” does not show focus",
        "“Away” has focus outside the window",
        "has focus under div.bar",
        "“Restless” moves",
        "reduced motion: h1",
    ):
        assert fault in audit.report()
