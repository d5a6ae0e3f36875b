"""What a lesson's blocks are told about the student's ember."""

from functools import cache
from typing import Any

from academy.coding import access
from academy.coding.ember import Shelf, ShelfIndex
from academy.submissions.lesson_work import LessonWork
from lessons.blocks.cell import Cell
from lessons.blocks.code import Code
from lessons.blocks.ember import EmberSummary


def ember_facts(work: LessonWork) -> dict[str, Any]:
    """A lesson that neither imports nor lists functions costs no query."""
    shelf = ShelfIndex(work.student, work)
    is_listed = any(isinstance(block, EmberSummary) for block in work.document.blocks.values())
    return {
        "functions": functions_of(shelf) if is_listed else [],
        "lacking": _lacking(work, shelf),
        "trainings": _last_trainings(work),
    }


def _last_trainings(work: LessonWork) -> dict[str, int]:
    """Each training cell's run, by the cell's id. A lesson without one costs no query."""
    blocks = work.document.blocks.values()
    places = [access.place_in(work, b) for b in blocks if isinstance(b, Cell) and b.training]
    if not places:
        return {}
    runs = access.trainings_of(work.student).filter(place__in=places)
    return dict(runs.values_list("block_id", "pk"))


def functions_of(shelf: Shelf) -> list[dict[str, str]]:
    return [{"function": each.function, "does": each.does} for each in shelf.passed.values()]


def _lacking(work: LessonWork, shelf: Shelf) -> dict[str, list[dict[str, Any]]]:
    """By block: the functions that it imports and they lack, or have without a needed argument."""

    @cache  # A lesson's blocks mostly import the same functions.
    def gap_at(function: str) -> dict[str, Any]:
        return {
            "function": function,
            "name": shelf.name_of(function),
            "withheld": shelf.withholds(function),
            "url": _exercise_url(function, work, shelf),
            "adds": "",
        }

    lacking: dict[str, list[dict[str, Any]]] = {}
    for block in work.document.blocks.values():
        if not isinstance(block, Code | Cell):
            continue
        code = [block.starter, block.reference] if isinstance(block, Code) else [block.starter]
        for function in block.uses:
            if extension := shelf.extension_for(function, code):
                adding = {"url": extension.url, "adds": ", ".join(extension.block.adds)}
                lacking.setdefault(block.id, []).append(gap_at(function) | adding)
            elif function not in shelf.importable:
                lacking.setdefault(block.id, []).append(gap_at(function))
    return lacking


def _exercise_url(function: str, work: LessonWork, shelf: Shelf) -> str:
    for block in work.document.questions:
        if isinstance(block, Code) and function in block.functions:
            return f"{work.lesson.get_absolute_url()}#{block.id}"
    elsewhere = shelf.exercise_for(function)
    return elsewhere.url if elsewhere else ""
