"""Where a table's header is, and what each column holds."""

import re
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

from academy.rosters.reading import columns, guessing, headings, sections, values
from academy.rosters.reading.roster import NAMES, Column
from academy.tables import Row, Table

HEADER_WITHIN = 200
SAMPLE = 60
SPACED_OUT = re.compile(r"(?:(\S*\d{3}\S*)\s+)?(.+?)(?:\s[\s:–-]*(\S*\d{3}\S*))?")


@dataclass
class Layout:
    table: Table
    header: list[str]
    body: list[Row]
    columns: list[Column] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    # Addresses in the rows above the header, which someone might have taken for students.
    above: list[Row] = field(default_factory=list)

    def assign(self, chosen: list[Column]) -> None:
        self.columns = chosen + [Column.IGNORE] * (len(self.columns) - len(chosen))
        self.doubts = []


def find(table: Table) -> Layout:
    rows = [Row(row.number, _trimmed(row.cells)) for row in table.rows]
    rows = [row for row in rows if row.cells]
    at = _header_at(rows)
    if at is None:
        layout = Layout(table, [], _as_cells(rows))
        layout.columns, layout.doubts = guessing.guess(_sample(layout), table.delimiter == ",")
        return layout
    layout = Layout(table, rows[at].cells, rows[at + 1 :])
    layout.above = [row for row in rows[:at] if any(map(values.email, row.cells))]
    if table.delimiter == ",":
        layout.body = _with_names_rejoined(layout.header, layout.body)
    layout.columns, layout.doubts = columns.by_heading(layout.header, _sample(layout))
    return layout


def promise(layout: Layout) -> tuple[bool, bool, bool]:
    """How much a sheet looks like the roster. Of equals, the first is taken."""
    return (
        not sections.is_about_others(layout.table.sheet),
        bool(layout.header and layout.body) and not set(NAMES).isdisjoint(layout.columns),
        Column.EMAIL in layout.columns or Column.STUDENT_ID in layout.columns,
    )


def _trimmed(cells: list[str]) -> list[str]:
    tidied = [values.tidy(cell) for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    return tidied


def _header_at(rows: list[Row]) -> int | None:
    found = [at for at in range(min(len(rows), HEADER_WITHIN)) if sections.is_header(rows, at)]

    def rank(at: int) -> tuple[bool, bool, int, bool]:
        meanings = {headings.meaning(cell) for cell in rows[at].cells} - {None}
        titled = at > 0 and sections.is_about_others(" ".join(rows[at - 1].cells))
        followed = at + 1 < len(rows) and at + 1 not in found
        labelled = rows[at].cells[0].endswith(":")
        # In a report's summary, “Participants” heads a count.
        under = zip(rows[at].cells, rows[at + 1].cells if followed else [], strict=False)
        counts = any(headings.meaning(top) == Column.NAME and cell.isdigit() for top, cell in under)
        named = not meanings.isdisjoint(NAMES) and not counts
        return not titled, named, min(len(meanings), 2), followed and not labelled

    if not found:
        return None
    at = max(found, key=rank)
    below = rows[at + 1 : at + 6]
    # A lone “Students” over wider rows is a title, and a header under a list starts something else.
    if sections.is_lone(rows[at]) and sum(not sections.is_lone(r) for r in below) * 2 > len(below):
        return None
    if at == found[0] and sum(any(map(values.email, row.cells)) for row in rows[:at]) > 2:
        return None
    return at


def _sample(layout: Layout) -> list[list[str]]:
    """The first students' cells, column by column."""
    body = layout.body[:SAMPLE]
    gaps = [at for at in range(1, len(body)) if body[at].number > body[at - 1].number + 1]
    # With no header, a few rows that stand apart at the top may be about the class.
    if not layout.header and len(gaps) == 1 and len(body) > 3 and gaps[0] * 2 <= min(10, len(body)):
        body = body[gaps[0] :]
    first = takewhile(lambda at: at < 2 or not sections.is_header(body, at), range(len(body)))
    rows = [body[at] for at in first]
    rows = [row for row in rows if not sections.is_total(row.cells[0])] or rows
    wide = [row for row in rows if not sections.is_lone(row)]
    if len(wide) * 2 >= len(rows):
        rows = wide
    width = max(len(cells) for cells in [layout.header, *(row.cells for row in layout.body)])
    found = zip_longest([""] * width, *(row.cells for row in rows), fillvalue="")
    return [list(column[1:]) for column in found]


def _as_cells(rows: list[Row]) -> list[Row]:
    """Give a table's shape to names along one line, over their addresses, or beside an ID."""
    if len(rows) == 1 and len(rows[0].cells) > 1:
        number, cells = rows[0]
        if all(map(values.is_name, cells)) and (len(cells) > 3 or all(" " in c for c in cells)):
            return [Row(number, [cell]) for cell in cells]
    if any(len(row.cells) > 1 for row in rows):
        return rows
    is_address = [bool(values.email(row.cells[0])) for row in rows]
    if len(rows) > 2 and is_address == [False, True] * (len(rows) // 2):
        return [
            Row(a.number, a.cells + b.cells) for a, b in zip(rows[::2], rows[1::2], strict=True)
        ]
    split = [_id_and_name(row.cells[0]) for row in rows]
    # Distinct ones, as “Student 001” and “Student 002” are whole names.
    if len({cells[0] for cells in split if len(cells) > 1}) * 2 > len(rows):
        return [Row(row.number, cells) for row, cells in zip(rows, split, strict=True)]
    return rows


def _id_and_name(cell: str) -> list[str]:
    found = SPACED_OUT.fullmatch(cell)
    number = (found[1] or found[3] or "").strip("()") if found else ""
    return [found[2].lstrip("-– "), number] if found and values.is_identifier(number) else [cell]


def _with_names_rejoined(header: list[str], body: list[Row]) -> list[Row]:
    """Someone who types “Silva, Ana” under “Name” does not think of quoting it."""
    meanings = [headings.meaning(cell) for cell in header]
    if Column.NAME not in meanings:
        return body
    at = meanings.index(Column.NAME)
    if meanings[at + 1 : at + 2] not in (
        [],
        [Column.EMAIL],
        [Column.STUDENT_ID],
        [headings.BARE_ID],
    ):
        return body

    def rejoined(cells: list[str]) -> list[str]:
        if len(cells) == len(header) + 1 and values.is_name(cells[at + 1]):
            return [*cells[:at], ", ".join(cells[at : at + 2]), *cells[at + 2 :]]
        return cells

    return [Row(row.number, rejoined(row.cells)) for row in body]
