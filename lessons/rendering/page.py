"""What stands before a lesson's blocks, and after them."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe

from lessons.blocks.prose import Prose
from lessons.listings import Card, Lessons
from lessons.markup import Document
from lessons.markup.html import HEADING, html
from lessons.models import Lesson
from lessons.rendering.fragments import between

FEWEST_HEADINGS = 3


def opening(
    document: Document, path_title: str, open_to_reader: Lessons, until: str = ""
) -> SafeString:
    """Its outline stops at the block `until`."""
    earlier = map(open_to_reader.listing_called, document.front.builds_on)
    links = tuple((each.card.url, each.card.title) for each in earlier if each)
    return _opening(document, path_title, links, until)


@lru_cache(maxsize=256)
def _opening(
    document: Document, path_title: str, builds_on: tuple[tuple[str, str], ...], until: str
) -> SafeString:
    context = {
        "document": document,
        "path_title": path_title,
        "builds_on": builds_on,
        "has_outline": bool(outline(document)),
        "headings": outline(document, until=until),
    }
    return render_to_string("lessons/opening.html", context)


def outline(document: Document, after: str = "", until: str = "") -> list[tuple[str, str]]:
    """Each heading's id and words between two blocks. A lesson with few headings lists none."""
    if len(_headings(document, "", "")) < FEWEST_HEADINGS:
        return []
    return _headings(document, after, until)


@lru_cache(maxsize=1024)
def _headings(document: Document, after: str, until: str) -> list[tuple[str, str]]:
    prose = (html(each.body) for each in between(document, after, until) if isinstance(each, Prose))
    return [
        (mark_safe(anchor), mark_safe(strip_tags(text)))
        for anchor, text in HEADING.findall("".join(prose))
    ]


def closing(lesson: Lesson, course: Lessons) -> SafeString:
    """Previous, next and related lessons: only ones in the reader's course.

    That holds the lesson itself, or the version of it which has its place. A draft comes last.
    """
    order = list(course.listings.values())
    by_id = {each.original_id: each for each in order} | {each.pk: each for each in order}
    place = by_id.get(lesson.pk) or by_id.get(lesson.original.pk)
    index = order.index(place) if place else len(order)
    related = (
        by_id[pk].card._replace(blurb=blurb) if blurb else by_id[pk].card
        for pk, blurb in lesson.related.items()
        if pk in by_id
    )
    later = order[index + 1 :]
    path = None if any(each.path_id == lesson.path_id for each in later) else lesson.path
    return _closing(
        ended=(path.slug, path.title) if path else None,
        previous=order[index - 1].card if index and lesson.path else None,
        following=later[0].card if later else None,
        related=tuple(related),
    )


@lru_cache(maxsize=1024)
def _closing(
    ended: tuple[str, str] | None,
    previous: Card | None,
    following: Card | None,
    related: tuple[Card, ...],
) -> SafeString:
    path = dict(zip(("slug", "title"), ended, strict=True)) if ended else None
    context = {"path": path, "previous": previous, "next": following, "related": related}
    return render_to_string("lessons/closing.html", context)
