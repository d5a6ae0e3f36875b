"""A lesson's cards for related lessons."""

from django.db import transaction
from django.db.models import Max

from lessons.models import Lesson, RelatedLink, restamp


@transaction.atomic
def link(lesson: Lesson, target: Lesson, blurb: str = "") -> RelatedLink:
    """Add a card at the end, or change the blurb of the one that is there."""
    last = lesson.links.aggregate(last=Max("position"))["last"] or 0
    return RelatedLink.objects.update_or_create(
        lesson=lesson,
        target=target,
        defaults={"blurb": blurb},
        create_defaults={"blurb": blurb, "position": last + 1},
    )[0]


@transaction.atomic
def unlink(lesson: Lesson, target: Lesson) -> None:
    lesson.links.filter(target=target).delete()


@transaction.atomic
def move_link(lesson: Lesson, target: Lesson, by: int) -> None:
    links = list(lesson.links.select_for_update())
    for index, each in enumerate(links):
        if each.target_id == target.pk:
            links.insert(max(0, index + by), links.pop(index))
            break
    for position, each in enumerate(links, 1):
        each.position = position
    RelatedLink.objects.bulk_update(links, ["position"])
    restamp()
