"""What each column holds, told from its values alone."""

import re

from academy.rosters.reading import headings, values, vocabulary
from academy.rosters.reading.roster import Column

WHICH_NAME = "Nothing shows which column has the given names and which the family names."
WHICH_ID = "Several columns look like IDs, and nothing shows which is the school’s."


def guess(sample: list[list[str]], family_first: bool) -> tuple[list[Column], list[str]]:
    """The columns, and any doubts. `sample` holds each column's first cells."""
    found = [_kind(cells) for cells in sample]
    doubts = [WHICH_ID] if found.count(Column.STUDENT_ID) > 1 else []
    found = [Column.IGNORE if kind in found[:at] else kind for at, kind in enumerate(found)]
    logins = [sample[found.index(c)] for c in (Column.EMAIL, Column.USERNAME) if c in found]
    rest = [cells if found[at] == Column.IGNORE else [] for at, cells in enumerate(sample)]
    named, sure = names(rest, logins[0] if logins else [], family_first)
    if not named and Column.USERNAME in found and Column.EMAIL not in found:
        named = {found.index(Column.USERNAME): Column.NAME}
    if not named and set(found) == {Column.IGNORE}:
        lettered = [at for at, cells in enumerate(sample) if values.mostly(_has_words, cells)]
        named = dict.fromkeys(lettered[:1], Column.NAME)
    if not sure:
        doubts.append(WHICH_NAME)
    return [named.get(at, kind) for at, kind in enumerate(found)], doubts


def names(
    sample: list[list[str]], emails: list[str], family_first: bool
) -> tuple[dict[int, Column], bool]:
    """The column of names or the two of their parts, and whether their order is certain."""
    places = [at for at, cells in enumerate(sample) if values.mostly(_is_someone, cells)]
    places = places[:1] + [at for at in places[1:] if not _is_a_category(sample[at])]
    if len(places) < 2 or values.mostly(lambda cell: "," in cell, sample[places[0]]):
        return dict.fromkeys(places[:1], Column.NAME), True
    first, second = places[:2]
    leaning = sum(map(_given_first, sample[first], sample[second], emails))
    if not leaning and values.mostly(str.isupper, sample[first]):
        leaning = -1 if not values.mostly(str.isupper, sample[second]) else 0
    # Lists are sorted by family name. It tips the guess, but proves nothing.
    plain = [values.words(cell) for cell in sample[first]]
    family_first = family_first or (len(plain) > 3 and plain == sorted(plain))
    if leaning < 0 or (not leaning and family_first):
        return {first: Column.FAMILY, second: Column.GIVEN}, bool(leaning)
    return {first: Column.GIVEN, second: Column.FAMILY}, bool(leaning)


def _kind(cells: list[str]) -> Column:
    if values.mostly(values.email, cells) and not values.mostly(_is_name_and_email, cells):
        return Column.EMAIL
    if values.mostly(_is_role, cells):
        return Column.ROLE
    if _is_a_category(cells):
        return Column.IGNORE
    if values.mostly(values.is_identifier, cells):
        return Column.STUDENT_ID
    if values.mostly(re.compile(r"[a-z][a-z._-]+\d{0,2}").fullmatch, cells):
        return Column.USERNAME
    return Column.IGNORE


def _is_name_and_email(cell: str) -> bool:
    found = values.NAME_AND_EMAIL.fullmatch(cell) if "@" in cell else None
    return bool(found and found[1])


def _is_someone(cell: str) -> bool:
    is_an_initial_or_a_grade = re.fullmatch(r"[A-Z][.+-]?", cell)
    return (values.is_name(cell) and not is_an_initial_or_a_grade) or _is_name_and_email(cell)


def _has_words(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", cell))


def _is_role(cell: str) -> bool:
    return headings.is_a_student(cell) or bool(vocabulary.STAFF.fullmatch(values.words(cell)))


def _is_a_category(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 2 and len(set(filled)) * 2 <= len(filled)


def _given_first(first: str, second: str, email: str) -> int:
    """1 or -1 if the address looks like ana.silva or asilva one way round, and otherwise 0."""
    local = values.words(email.partition("@")[0]).replace(" ", "")

    def fits(given: str, family: str) -> bool:
        initial = values.words(given)[:1]
        parts = [part for part in values.words(family).split() if len(part) > 1]
        return bool(initial) and local.startswith(initial) and any(p in local[1:] for p in parts)

    return fits(first, second) - fits(second, first)
