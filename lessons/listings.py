"""The course, in a form that costs a page only the lessons that it looks at."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lessons.models import Lesson


class Card(NamedTuple):
    """What a link from another lesson shows."""

    url: str
    title: str
    blurb: str
    minutes: int
    number: str


class Listing(NamedTuple):
    """What finds a published lesson among the rest, and the lesson itself, still pickled.

    Nothing in it can change, so threads share it.
    """

    pk: int
    slug: str
    former_slugs: tuple[str, ...]
    owner_id: int | None
    original_id: int
    path_id: int | None
    functions: tuple[str, ...]
    """Those of ember that its exercises write."""
    card: Card
    pickled: bytes

    @classmethod
    def of(cls, lesson: Lesson) -> "Listing":
        revision, url = lesson.current, lesson.get_absolute_url()
        blurb = revision.question or revision.summary
        return cls(
            lesson.pk,
            lesson.slug,
            tuple(lesson.former_slugs),
            lesson.owner_id,
            lesson.original.pk,
            lesson.path_id,
            tuple(function for _, function, _ in revision.outline["exercises"]),
            Card(url, revision.title, blurb, revision.minutes, lesson.ember_number),
            pickle.dumps(lesson),
        )

    @property
    def is_copy(self) -> bool:
        return self.original_id != self.pk


class Lessons(Mapping[str, Lesson]):
    """By slug, in course order. Each is unpickled when it is first asked for."""

    def __init__(self, listings: Iterable[Listing] = (), among: "Lessons | None" = None) -> None:
        """A selection from `among` gives the same instances as that does."""
        self.listings = {each.slug: each for each in listings}
        self._loaded: dict[str, Lesson] = {} if among is None else among._loaded

    def __getitem__(self, slug: str) -> Lesson:
        listing = self.listings[slug]
        if slug not in self._loaded:
            self._loaded[slug] = pickle.loads(listing.pickled)
        return self._loaded[slug]

    def __contains__(self, slug: object) -> bool:
        return slug in self.listings

    def __iter__(self) -> Iterator[str]:
        return iter(self.listings)

    def __len__(self) -> int:
        return len(self.listings)

    def listing_called(self, slug: str) -> Listing | None:
        """The one that has this slug, or had it."""
        renamed = (each for each in self.listings.values() if slug in each.former_slugs)
        return self.listings.get(slug) or next(renamed, None)

    def with_id(self, pk: int) -> Lesson | None:
        return next((self[slug] for slug, each in self.listings.items() if each.pk == pk), None)
