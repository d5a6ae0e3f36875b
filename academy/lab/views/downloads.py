"""A run as files. If it is no longer stored, its address opens the lab, which runs it again."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from academy.accounts.access import Request
from academy.lab import access
from academy.lab.forms import Setup
from academy.lab.views.bench import setup_of
from academy.web.downloads import as_file
from simulations import notebooks
from simulations.figures import tables


@require_safe
def notebook(request: Request, name: str) -> HttpResponse:
    setup = setup_of(request, name)
    heading = f"# {setup.experiment.title}\n\n{setup.experiment.question}"
    run = access.run_of(setup.experiment, setup.params, "figures")
    cells = notebooks.to_take_home(
        setup.experiment, setup.params, run.values if run and run.done else {}
    )
    text = notebooks.notebook([heading, *cells])
    return _file(f"{name}.ipynb", "application/x-ipynb+json", text)


@require_safe
def results(request: Request, name: str) -> HttpResponse:
    setup = setup_of(request, name)
    run = access.run_of(setup.experiment, setup.params, "figures")
    if not (run and run.done):
        return _run_first(request, setup)
    parts = {"parameter": run.params, "value": run.values, "series": run.series}
    rows = (
        (kind, key, " ".join(place), number)
        for kind, part in parts.items()
        for key, data in part.items()
        for place, number in _flattened(data)
    )
    return _csv(f"{name}.csv", ["kind", "name", "index", "number"], rows)


@require_safe
def figure(request: Request, name: str, figure: str, format: str) -> HttpResponse:
    setup = setup_of(request, name)
    if figure not in setup.experiment.figures:
        raise Http404
    run = access.run_of(setup.experiment, setup.params)
    if not (run and run.done):
        return _run_first(request, setup)
    filename = f"{name}-{figure}.{format}"
    if format == "svg":
        return _file(filename, "image/svg+xml", run.as_json()["figures"][figure]["svg"])
    return _csv(filename, *tables.data(setup.experiment.figures[figure](run.params, run.result)))


def _run_first(request: Request, setup: Setup) -> HttpResponse:
    messages.info(request, "That run is being computed. Download it once its figures appear.")
    return redirect(f"/lab/{setup.experiment.name}/?{setup.query}")


def _flattened(data: Any, place: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not isinstance(data, list | dict):
        yield place, data
        return
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield from _flattened(item, (*place, str(key)))


def _csv(filename: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> HttpResponse:
    text = StringIO()
    csv.writer(text).writerows([columns, *rows])
    # Excel takes a file for UTF-8 only if it has the byte-order mark.
    marked = text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
    return _file(filename, "text/csv; charset=utf-8", marked)


def _file(filename: str, content_type: str, content: str | bytes) -> HttpResponse:
    return as_file(filename, HttpResponse(content, content_type))
