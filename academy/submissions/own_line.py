"""The line that a student set by eye, for the later lessons that score it."""

from typing import Any

from academy.submissions.facts import supplies
from academy.submissions.models import Progress
from academy.submissions.sitting import Sitting
from academy.web.prepared import prepared

FIT = "the-fit"


@supplies("line")
def _own_line(sitting: Sitting) -> dict[str, Any] | None:
    line = next(_lines(sitting.student.pk), (None,))[0]
    return line if line and line.keys() == {"w", "b"} else None


@prepared
def _lines(student: int) -> Any:
    rows = Progress.objects.filter(student=student, states__has_key=FIT)
    return rows.order_by("-seen_at").values_list(f"states__{FIT}")[:1]
