import csv
import re

import pytest
from django.urls import get_resolver, resolve

from academy.live.transport import routing
from tests.access.secrets import SECRETS, TAG
from tests.access.walking import LINES, PAGES, is_refusal, people_in

READERS = {secret: people_in(names) for secret, names in SECRETS.items()}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def test_every_route_has_a_line_in_the_table(walker):
    walked = {resolve(walker.address(line).partition("?")[0]).route for line in PAGES}
    assert set(routes(get_resolver().url_patterns)) - walked == set()

    plugged = [walker.address(line)[1:] for line in LINES if line not in PAGES]
    for route in routing.ROOMS:
        assert any(map(route.resolve, plugged)), route


def faults(line, role, method, response):
    listed = any(method in each.methods for each in PAGES if each.address == line.address)
    refused, kind = is_refusal(response), response.get("Content-Type", "")
    if response.status_code >= 500 and line.address != "/healthz":
        yield "fails"
    if role not in line.who and not refused:
        yield "is let in"
    if role in line.who and listed and refused:
        yield "is refused"
    if response.writes and (refused or (method == "GET" and not listed)):
        yield f"writes: {response.writes[0]}"
    words = response.body + re.sub("<[^>]*>", "", response.body)  # A search marks parts of them.
    for secret, readers in READERS.items():
        if secret in words and role not in readers:
            yield f"is shown “{secret}”"
    if "html" in kind and TAG[:5] in response.body:
        yield "is shown someone's text as markup"
    if "csv" in kind:
        cells = (cell for row in csv.reader(response.body.splitlines()) for cell in row)
        yield from (f"is sent a formula: {cell}" for cell in cells if cell.startswith(("=", "@")))
    same_for_all = "image" in kind or "/precomputed/" in response.request["PATH_INFO"]
    if "no-store" not in response.get("Cache-Control", "") and not same_for_all:
        yield "may keep it for the next person at that device"


def methods_of(line):
    """Its own, and any for which its address has no line."""
    taken = {method for each in PAGES if each.address == line.address for method in each.methods}
    return [method for method in ("GET", "POST") if method in line.methods or method not in taken]


@pytest.mark.parametrize("line", PAGES, ids=str)
def test_only_the_right_people_are_let_in(walker, line):
    assert line.who <= walker.logins.keys()
    found = []
    for method in methods_of(line):
        for role in walker.logins:
            response = walker.send(role, method, walker.address(line), walker.form(line))
            said = f"{role}, by {method} ({response.status_code}),"
            found += [f"{said} {fault}" for fault in faults(line, role, method, response)]
    assert not found, "\n".join(found)
