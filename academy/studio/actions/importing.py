"""Bringing in a lesson, or a whole course."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import transaction

from academy.accounts.models import User
from academy.changes.actions import record
from academy.studio import queries
from academy.studio.actions import arranging, drafts, publishing
from academy.studio.models import Draft
from academy.web.refusal import Refused
from lessons import actions
from lessons.importers import Imported, Remark
from lessons.importers.courses import Course, CourseLesson
from lessons.models import Lesson, OldSlug, Path


@transaction.atomic
def import_lesson(by: User | None, imported: Imported) -> Lesson:
    drafts.keep_pictures(imported.files)
    lesson = drafts.create(by, imported.title, imported.text, "imported")
    Draft.objects.filter(lesson=lesson).update(report=imported.report())
    return lesson


@dataclass
class Outcome:
    lessons: list[tuple[Lesson, str]] = field(default_factory=list)
    """Each lesson, and what became of it."""
    skipped: list[Remark] = field(default_factory=list)


def import_course(
    by: User | None, course: Course, publish: bool, progress: Callable[[int, int], object]
) -> Outcome:
    """Nothing is removed but links, and no unpublished change is overwritten."""
    outcome = Outcome(skipped=list(course.skipped))
    with transaction.atomic():
        drafts.keep_pictures(course.files)
        lessons = {}
        for slug, entry in course.lessons.items():
            try:
                lessons[slug] = _lesson(slug, entry)
            except Refused as refusal:
                outcome.skipped.append(Remark(slug, str(refusal)))
        _arrange(by, course, lessons)
        _link(course, lessons, outcome)
        record(by, "imported a course of", f"{len(lessons)} lesson{'s' * (len(lessons) != 1)}")
    # In course order, as an exercise may build on an earlier lesson's.
    order = [slug for path in course.paths for slug in path.lessons if slug in lessons]
    for slug in dict.fromkeys([*order, *lessons]):
        lesson, entry = lessons[slug], course.lessons[slug]
        try:
            if publish and entry.published:
                together = [each for each in lessons if course.lessons[each].published]
                _publish(by, lesson, entry, together)
            _draft(by, lesson, entry)
        except Refused as refusal:
            outcome.skipped.append(Remark(slug, str(refusal)))
        [listed] = queries.listed([Lesson.objects.get(pk=lesson.pk)])
        outcome.lessons.append((listed.lesson, "draft" if listed.changed else "published"))
        progress(len(outcome.lessons), len(lessons))
    return outcome


def _lesson(slug: str, entry: CourseLesson) -> Lesson:
    known = Lesson.objects.filter(slug__in=[slug, *entry.old_slugs]).order_by("pk")
    renamed = Lesson.objects.filter(old_slugs__slug=slug)
    lesson = known.filter(slug=slug).first() or renamed.first() or known.first()
    if lesson and lesson.owner_id:
        raise Refused("A teacher’s own copy has this address.")
    lesson = lesson or Lesson.objects.create(slug=slug)
    if lesson.slug in entry.old_slugs and not renamed.exists():
        lesson.slug = slug
        lesson.save(update_fields=["slug"])
    for old in entry.old_slugs:
        if old != lesson.slug and drafts.is_free(old, lesson):
            OldSlug.objects.get_or_create(slug=old, lesson=lesson)
    return lesson


def _arrange(by: User | None, course: Course, lessons: dict[str, Lesson]) -> None:
    paths = []
    for entry in course.paths:
        fields = {"title": entry.title, "summary": entry.summary}
        last = {"position": Path.objects.count() + 1}
        path, _ = Path.objects.update_or_create(fields, fields | last, slug=entry.slug)
        paths.append(path)
        members = [lessons[slug] for slug in entry.lessons if slug in lessons]
        for lesson in members:
            arranging.place(by, lesson, path)
        _reorder(list(path.lessons.filter(owner=None).order_by("position", "pk")), members)
    _reorder(list(Path.objects.all()), paths)
    placed = {slug for entry in course.paths for slug in entry.lessons}
    for slug in [slug for slug in lessons if slug not in placed]:
        arranging.place(by, lessons[slug], None)


def _reorder(rows: list[arranging.Placed], wanted: list[arranging.Placed]) -> None:
    """The wanted rows take their own order, in the places that they hold between them."""
    queue = (rows[rows.index(row)] for row in dict.fromkeys(wanted))
    arranging.renumber([next(queue) if row in wanted else row for row in rows])


def _link(course: Course, lessons: dict[str, Lesson], outcome: Outcome) -> None:
    targets = {lesson.slug: lesson for lesson in Lesson.objects.filter(owner=None)} | lessons
    for slug, lesson in lessons.items():
        lesson.links.all().delete()
        for target, blurb in course.lessons[slug].related:
            if target in targets and targets[target] != lesson:
                actions.link(lesson, targets[target], blurb)
            else:
                outcome.skipped.append(Remark(slug, f"Its related lesson {target} is not here."))


def _publish(by: User | None, lesson: Lesson, entry: CourseLesson, together: list[str]) -> None:
    if not (lesson.live and lesson.live.source == entry.published):
        version = _write(by, lesson, entry, entry.published)
        publishing.publish(by, lesson, version, "Imported", together)


def _draft(by: User | None, lesson: Lesson, entry: CourseLesson) -> None:
    lesson = Lesson.objects.get(pk=lesson.pk)
    text = entry.published if entry.draft is None else entry.draft
    if queries.text_of(queries.draft_of(lesson)) != text:
        _write(by, lesson, entry, text)


@transaction.atomic
def _write(by: User | None, lesson: Lesson, entry: CourseLesson, text: str) -> int:
    draft = drafts.locked(lesson)
    if draft.text not in (None, entry.published, entry.draft):
        raise Refused("It has unpublished changes here, which were kept. Discard them first.")
    drafts.replace(by, draft, text)
    return draft.version
