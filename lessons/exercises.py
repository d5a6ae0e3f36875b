"""Code exercises across lessons, whose reference solutions build on each other."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from lessons import queries
from lessons.blocks.base import Grade, Question
from lessons.blocks.code import Code
from lessons.blocks.python import package
from lessons.markup import Document
from lessons.models import Lesson


class Exercise(NamedTuple):
    lesson: Lesson
    block: Code

    @property
    def url(self) -> str:
        return f"{self.lesson.get_absolute_url()}#{self.block.id}"


def within(lessons: Iterable[Lesson]) -> Iterator[Exercise]:
    for lesson in lessons:
        for block in _code_blocks(queries.document_of(lesson.current)):
            yield Exercise(lesson, block)


def references(
    wanted: list[str], document: Document | None, course: Iterable[Document] | None = None
) -> dict[str, str]:
    """The solutions of these functions, and of all that those import.

    Where several exercises write one function, the document's own comes first, and then the
    earliest in `course`, which by default is the published lessons.
    """
    sources: dict[str, str] = {}
    for each in chain([document] if document else [], _published() if course is None else course):
        for block in _code_blocks(each):
            sources.setdefault(block.function, block.reference)
        if sources.keys() >= set(package.needed(wanted, sources)):
            break
    return {name: sources[name] for name in package.needed(wanted, sources) if name in sources}


def grade(
    question: Question,
    answer: Any,
    document: Document | None = None,
    course: Iterable[Document] | None = None,
) -> Grade:
    """Grade any kind of answer here and now, for someone who has no ember of their own."""
    if isinstance(question, Code):
        return question.grade(answer, references(question.uses, document, course))
    return question.grade(answer)


def reference_problem(block: Code, document: Document | None = None) -> str:
    """Why the reference does not pass its own checks, or nothing. This runs the sandbox."""
    verdict = grade(block, block.reference, document)
    if verdict.status == "right":
        return ""
    if "broken" in verdict.detail:
        return f"The reference solution fails. {verdict.detail['broken']}"
    return (
        "The reference solution does not repeat its own results. Its answer must depend only on "
        "its inputs, and a check must draw those as plain data."
    )


@lru_cache(maxsize=1024)
def _code_blocks(document: Document) -> list[Code]:
    return [block for block in document.questions if isinstance(block, Code)]


def _published() -> Iterator[Document]:
    for lesson in queries.published().values():
        yield queries.document_of(lesson.current)
