"""Reading lessons. A parsed document is shared between requests: never change one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from lessons import library
from lessons.listings import Lessons, Listing
from lessons.markup import Document, parse
from lessons.models import Catalogue, Lesson, OldSlug, Path, RelatedLink, Revision

STAMP = Catalogue.objects.values_list("stamp", flat=True)


def published() -> Lessons:
    """Every published lesson by slug, in course order, for the price of one tiny query."""
    return Lessons(_listed(catalogue_stamp()))


def catalogue_stamp() -> str:
    return "".join(STAMP.all())


@lru_cache(maxsize=2)
def _listed(stamp: str) -> tuple[Listing, ...]:
    rows = Lesson.objects.exclude(live=None).select_related("live", "path", "copied_from")
    heavy = [f"live__{name}" for name in Revision.HEAVY]
    lessons = {row.pk: row for row in rows.defer(*heavy)}
    for lesson in lessons.values():
        lesson.related, lesson.former_slugs, lesson.catalogue_stamp = {}, [], stamp
    for slug, lesson_id in OldSlug.objects.values_list("slug", "lesson"):
        if lesson_id in lessons:
            lessons[lesson_id].former_slugs.append(slug)
    for lesson_id, target_id, blurb in RelatedLink.objects.values_list("lesson", "target", "blurb"):
        if lesson_id in lessons and target_id in lessons:
            lessons[lesson_id].related[target_id] = blurb
    course = _in_course_order(list(lessons.values()))
    numbers = {each.pk: n for n, each in enumerate((e for e in course if not e.owner_id), 1)}
    for lesson in course:
        lesson.number = numbers.get(lesson.original.pk, 0)
    return tuple(map(Listing.of, course))


def called(slug: str, lessons: Lessons) -> Lesson | None:
    """The one of `lessons` that has this slug, or had it."""
    listing = lessons.listing_called(slug)
    return lessons[listing.slug] if listing else None


def by_path(lessons: Iterable[Lesson]) -> dict[Path | None, list[Lesson]]:
    """Each path's lessons, together again where a side path comes between them."""
    paths: dict[Path | None, list[Lesson]] = {}
    for lesson in lessons:
        paths.setdefault(lesson.path, []).append(lesson)
    return paths


def _in_course_order(lessons: list[Lesson]) -> list[Lesson]:
    places = {each.identity: _place(each) for each in lessons if not each.owner_id}

    def order(lesson: Lesson) -> tuple[float, ...]:
        if lesson.path and (turning := places.get(lesson.path.after)):
            return (*turning, float("inf"), *_place(lesson), lesson.pk)
        return (*_place(lesson), lesson.pk)

    return sorted(lessons, key=order)


def _place(lesson: Lesson) -> tuple[float, ...]:
    path = (lesson.path.position, lesson.path.pk) if lesson.path else (float("inf"), 0)
    return (*path, lesson.original.position, lesson.original.pk)


@dataclass(frozen=True)
class _Content:
    """A revision, told from others by what it holds."""

    digest: str
    revision_id: int = field(compare=False)


def document_of(revision: Revision) -> Document:
    """The revision's blocks, parsed once in each process."""
    return _parsed(_Content(revision.digest, revision.pk))


@lru_cache(maxsize=256)
def _parsed(content: _Content) -> Document:
    return parse(*Revision.objects.values_list(*Revision.HEAVY).get(pk=content.revision_id))


def library_ready() -> bool:
    """Whether this version's built-in lessons are installed, with their figures."""
    return Catalogue.objects.filter(library_digest=library.digest()).exists()
