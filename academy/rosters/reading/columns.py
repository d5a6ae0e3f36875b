"""What each column holds, when there is a header."""

import re
from itertools import pairwise

from academy.rosters.reading import guessing, headings, values
from academy.rosters.reading.roster import NAMES, Column

# Values that show a heading to mean something else, as Moodle's “Identifier: Participant 41” does.
IMPOSTORS: dict[str | None, re.Pattern[str]] = {
    Column.NAME: re.compile("yes|no|true|false|x", re.IGNORECASE),
    Column.STUDENT_ID: re.compile(r"(?:participante? |teilnehmer/in ?)\d+", re.IGNORECASE),
}
REPEATABLE = (Column.GIVEN, Column.FAMILY, Column.ROLE, Column.STATUS)
CANVAS_START = ["student", "id", "section"]
FORM_START = {"start time", "startzeit", "heure de debut", "hora de inicio"}


def by_heading(header: list[str], sample: list[list[str]]) -> tuple[list[Column], list[str]]:
    """The columns, and any doubts. `sample` holds each column's first cells."""
    header = header + [""] * (len(sample) - len(header))
    meanings = [headings.meaning(heading) for heading in header]
    _settle_numbers(meanings, header, sample)
    found = [Column(meaning or Column.IGNORE) for meaning in meanings]
    _keep_the_fullest(found, header, sample)
    _settle_names(found, sample)
    spare = [
        at
        for at, heading in enumerate(header)
        if meanings[at] is None and not headings.is_someone_elses(heading)
    ]
    if not any(column == Column.EMAIL and any(sample[at]) for at, column in enumerate(found)):
        for at in [at for at in spare if values.mostly(values.email, sample[at])][:1]:
            found = [Column.IGNORE if column == Column.EMAIL else column for column in found]
            found[at] = Column.EMAIL
    if set(NAMES).isdisjoint(found):
        unexplained = [cells if at in spare else [] for at, cells in enumerate(sample)]
        emails = sample[found.index(Column.EMAIL)] if Column.EMAIL in found else []
        names, _ = guessing.names(unexplained, emails, family_first=False)
        for at, column in names.items():
            found[at] = column
        if names:
            return found, [f"No heading says “Name”, so names come from “{header[min(names)]}”."]
    return found, []


def _settle_numbers(meanings: list[str | None], header: list[str], sample: list[list[str]]) -> None:
    plain = [values.words(heading) for heading in header]
    is_canvas = any(h.startswith("sis ") for h in plain) or plain[:3] == CANVAS_START
    is_form = not FORM_START.isdisjoint(plain)
    for at, meaning in enumerate(meanings):
        cells = [cell for cell in sample[at] if cell]
        if meaning == headings.ROW_NUMBER:
            is_id = Column.STUDENT_ID not in meanings and headings.BARE_ID not in meanings
            is_id = is_id and values.mostly(values.is_identifier, cells)
            meanings[at] = Column.STUDENT_ID if is_id and len(set(cells)) == len(cells) else None
        elif meaning == headings.BARE_ID:
            if is_canvas or "userprincipalname" in plain:
                meanings[at] = Column.LMS_ID
            elif is_form or _counts_rows(cells):
                meanings[at] = None
            elif "user" in plain[at] and not values.mostly(values.is_identifier, cells):
                meanings[at] = Column.USERNAME
            else:
                meanings[at] = Column.LMS_ID if Column.STUDENT_ID in meanings else Column.STUDENT_ID
        elif meaning in IMPOSTORS and values.mostly(IMPOSTORS[meaning].fullmatch, cells):
            meanings[at] = None


def _counts_rows(cells: list[str]) -> bool:
    """1, 2, 3, perhaps sorted another way or with a few deleted."""
    if not all(re.fullmatch(r"[1-9]\d{0,4}|0", cell) for cell in cells) or not cells:
        return False
    numbers = sorted(map(int, cells))
    return numbers[0] <= 3 and all(after - before <= 5 for before, after in pairwise(numbers))


def _keep_the_fullest(found: list[Column], header: list[str], sample: list[list[str]]) -> None:
    """Of two columns with one meaning, such as a form's own “Name” and its question, use one."""

    def fill(at: int) -> int:
        return sum(bool(cell) and cell.lower() not in values.NOTHING for cell in sample[at])

    for column in set(found) - {Column.IGNORE}:
        places = [at for at, other in enumerate(found) if other == column]
        if column in REPEATABLE:
            # Spanish lists give two surnames a column each, but no list gives one name twice.
            spare = [a for a in places if any(sample[a] == sample[b] for b in places if b < a)]
        else:
            best = max(places, key=lambda at: (fill(at), "user" not in header[at].lower()))
            spare = [at for at in places if at != best]
        for at in spare:
            found[at] = Column.IGNORE


def _settle_names(found: list[Column], sample: list[list[str]]) -> None:
    """“Name” beside “Vorname” is the family name, and “Nombre” beside “Apellidos” the given."""
    parts = {column for at, column in enumerate(found) if column in NAMES[1:] and any(sample[at])}
    if Column.NAME not in found or len(parts) != 1:
        return
    part, at = parts.pop(), found.index(Column.NAME)
    pairs = [(a, b) for a, b in zip(sample[found.index(part)], sample[at], strict=True) if a and b]
    if sum(piece in whole and piece != whole for piece, whole in pairs) * 2 > len(pairs):
        found[found.index(part)] = Column.IGNORE
    else:
        found[at] = Column.FAMILY if part == Column.GIVEN else Column.GIVEN
