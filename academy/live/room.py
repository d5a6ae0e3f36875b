"""A session in memory. It follows the database by version, so any process can keep one."""

from collections import Counter
from typing import Any

from academy.live.archery.physics import Shot
from academy.live.archery.range import Range
from academy.live.models import Answer, Arrow, Round, Seat, Session, Step, new_secret


class Room:
    """Only one thread uses a room at a time."""

    session: Session

    def __init__(self, session_id: int) -> None:
        self.id = session_id
        self.witness = new_secret()
        self.present: set[int] = set()
        # The seats whose row, and whose arrows or answers, were found changed. A keeper takes them.
        self.reseated: set[int] = set()
        self.stirred: set[int] = set()
        self.forget()
        self.catch_up()
        self.original = Room(self.session.original_id) if self.session.original_id else None

    def forget(self) -> None:
        """Drop everything, so that the next `catch_up` reads it afresh."""
        self.version = self.stage = 0
        self.steps: dict[int, Step] = {}
        self.seats: dict[int, Seat] = {}
        self.ranges: dict[int, Range] = {}
        self.answers: dict[int, dict[int, Any]] = {}
        self.active: list[Seat] = []
        self.headcount: Counter[tuple[int, bool]] = Counter()

    def catch_up(self) -> None:
        # The session is read first. Whatever is committed after that is read again next time.
        self.session = Session.objects.get(pk=self.id)
        if self.session.stage != self.stage:
            self._read_steps()
        if self.session.version != self.version:
            self._read_seats()
            self._read_arrows()
            self._read_answers()
        self.version, self.stage = self.session.version, self.session.stage

    def _read_steps(self) -> None:
        steps = list(
            Step.objects.filter(session=self.id)
            .select_related("round")
            .prefetch_related("revision")
        )
        self.steps = {step.pk: step for step in steps}
        self.step = steps[self.session.position]
        for step in steps:
            step.session = self.session
            step.about = self.steps.get(step.about_id or 0)
            self.answers.setdefault(step.pk, {})
            if hasattr(step, "round"):
                self.ranges.setdefault(step.pk, Range(step.round, self.seats)).round = step.round

    def _read_seats(self) -> None:
        changed = Seat.objects.filter(session=self.id, version__gt=self.version).order_by("pk")
        if seats := {seat.pk: seat for seat in changed}:
            self.reseated |= seats.keys() & self.seats.keys()
            self.seats |= seats
            self.active = [seat for seat in self.seats.values() if not seat.removed]
            self.headcount = Counter((seat.side, seat.kind == "robot") for seat in self.active)
            for range_ in self.ranges.values():
                range_.worked_out.clear()

    def _read_arrows(self) -> None:
        ranges = {range_.round.pk: range_ for range_ in self.ranges.values()}
        rows = (
            Arrow.objects.filter(round__in=ranges, version__range=self._unread)
            .order_by("version", "pk")
            .values_list(
                "round", "seat", "number", "aim_x", "aim_y", "x", "y", "auto", "windy", "at"
            )
        )
        for round, seat, number, aim_x, aim_y, x, y, auto, windy, at in rows:
            shot = Shot(number, complex(aim_x, aim_y), complex(x, y), auto, windy, at)
            ranges[round].add(self.seats[seat], shot)
            self.stirred.add(seat)

    def _read_answers(self) -> None:
        rows = Answer.objects.filter(step__in=self.steps, version__range=self._unread)
        for step, seat, value in rows.order_by("pk").values_list("step", "seat", "value"):
            self.answers[step][seat] = value
            self.stirred.add(seat)

    @property
    def _unread(self) -> tuple[int, int]:
        return self.version + 1, self.session.version

    @property
    def robots(self) -> int:
        return self.headcount[0, True] + self.headcount[1, True]

    @property
    def played(self) -> list[Range]:
        """The rounds in which arrows were shot, in the order of their steps."""
        ranges = (self.ranges[pk] for pk in self.steps if pk in self.ranges)
        return [range_ for range_ in ranges if range_.length]

    def round_after(self, step: Step) -> Round | None:
        later = (each for each in self.steps.values() if each.position > step.position)
        return next((each.round for each in later if each.kind == "shoot"), None)

    def answers_to(self, step: Step) -> dict[int, Any]:
        """By seat, without those of students who were removed."""
        given = self.answers[step.pk]
        return {seat: value for seat, value in given.items() if not self.seats[seat].removed}

    def of_the_class(self, step: Step) -> tuple["Room", Step]:
        """Whose result a round shows: its own or, in a catch-up, that of the class."""
        if self.original:
            return self.original, self.original.steps[step.state["original"]]
        return self, step
