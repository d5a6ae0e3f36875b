"""The contract of a block.

A `Block` is only shown. A `HandsOn` keeps a state for each student, which is never marked. A
`Question` reads answers and grades them. Blocks are built once for each revision and shared
between requests, so they never change after `__init__`.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import Any, ClassVar, Literal, Self

from lessons.blocks import variants
from lessons.blocks.errors import MarkupError, UnreadableAnswer
from lessons.blocks.source import NOTES, Section, Source

Form = Mapping[str, list[str]]
"""What a browser sent: each field's values."""

Status = Literal["right", "partly", "wrong", "recorded"]
MISTAKEN = ("wrong", "otherwise", "pair", "extra", "common")
"""The sections that a `@mistake` may follow."""
LONGEST_IDEA = 100
REDRAWS = 20


def sent(form: Form, name: str = "answer") -> str:
    """The one value of a field, or nothing."""
    return (form.get(name) or [""])[-1]


@dataclass(frozen=True)
class View:
    """One student's side of one block. HTML is cached by what `present` makes of it."""

    seed: int = 0
    """Secret, and fixed for this student and block. It must never reach the browser."""
    shuffled: bool = False
    """Whether options take an order of this student's own."""
    form: Form = field(default_factory=dict)
    """What the fields hold: the student's draft, or else their last answer."""
    states: Mapping[str, Any] = field(default_factory=dict)
    """The saved state of every hands-on block that the student has used, by block id."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What the lesson's blocks named in `needs`. A preview has none."""


@dataclass(frozen=True)
class Grade:
    """`credit` runs from 0 to 1. None means recorded: a poll, or text for a teacher to mark."""

    credit: float | None
    message: str = ""
    """Markdown from the author. A student's own words go in `detail`."""
    detail: dict[str, Any] = field(default_factory=dict)
    """JSON for the kind's template, which gets it as `result.detail` once it may be seen."""
    mistakes: tuple[str, ...] = field(default=(), compare=False)
    """What the author says lies behind the answer. Only teachers see these."""

    @property
    def status(self) -> Status:
        if self.credit is None:
            return "recorded"
        return "right" if self.credit >= 1 else "partly" if self.credit > 0 else "wrong"


def keyed(source: Source, section: Section, feedback: str | None = None) -> Grade:
    """What an answer gets if it matches this `@right` or `@wrong`."""
    weight = section.weighted()[0]
    credit = float(section.name == "right") if weight is None else max(0.0, weight)
    message = section.body.strip() if feedback is None else feedback
    return Grade(credit, message, mistakes=source.mistakes(section))


def otherwise(source: Source) -> Grade:
    """What an answer gets if it matches no key."""
    return Grade(0, source.text("otherwise"), mistakes=source.mistakes(source.one("otherwise")))


@dataclass(frozen=True)
class Example:
    """An answer as `Question.typed` takes it, and the status that it must get."""

    text: str
    status: Status


class Block:
    kind: ClassVar[str]
    example: ClassVar[str] = ""
    """Working markup, for an editor to insert."""
    options: ClassVar[tuple[str, ...]] = ()
    sections: ClassVar[tuple[str, ...]] = ()
    """The `:options:` and `@sections` that this kind adds to those of its base classes."""
    needs_id: ClassVar[bool] = False
    teachers_only: ClassVar[bool] = False
    personal: ClassVar[bool] = False
    """Whether `present` reads its view. If not, the block is rendered once for everyone."""
    keeps_draft: ClassVar[bool] = False
    needs: ClassVar[tuple[str, ...]] = ()
    """Facts about the student, which a higher tier supplies in `View.facts`."""
    seconds: ClassVar[int] = 0
    """What doing it adds to the reading time."""

    reads: tuple[str, ...] = ()
    """The ids of the lesson's other blocks that this one uses. The parser checks them."""
    figures: tuple[str, ...] = ()
    """The figures that publishing must copy into the revision."""

    def __init__(self, source: Source) -> None:
        """Read the source, or raise `source.error(...)`."""
        self.source = source
        self.id = source.id
        self.body = source.body.strip("\n")

    @property
    def template(self) -> str:
        return f"blocks/{self.kind}.html"

    def present(self, view: View) -> dict[str, Any]:
        """All that the template may know, as JSON. It never holds a key."""
        return {"body": self.body}


class HandsOn(Block):
    """Its template extends `blocks/hands_on.html`, and posts to `urls.state`. The server calls
    `advance` and stores the state. It replies with the block afresh if htmx names a target, and
    otherwise with `shown(state)` as JSON."""

    needs_id = True
    personal = True
    seconds = 60

    models: tuple[str, ...] = ()
    """The names of the student's kept models that it uses."""
    kept: Mapping[str, Any] = MappingProxyType({})
    """In `advance`, those of them that exist. A student's code made them: check their shape."""

    def with_models(self, kept: Mapping[str, Any]) -> Self:
        block = copy(self)
        block.kept = kept
        return block

    def start(self) -> dict[str, Any]:
        """The state before the student has done anything."""
        return {}

    def saved(self, states: Mapping[str, Any]) -> dict[str, Any] | None:
        """A state of another shape was left by a block that once had this id."""
        state = states.get(self.id)
        return state if state and state.keys() == self.start().keys() else None

    def advance(self, state: dict[str, Any], form: Form, seed: int) -> dict[str, Any]:
        """The next state, of bounded size and with the keys of `start`.

        Raises `UnreadableAnswer`.
        """
        raise NotImplementedError

    def shown(self, state: dict[str, Any]) -> dict[str, Any]:
        """The part of the state that the browser may see."""
        return state

    def precomputed(self) -> Any:
        """Large JSON that is the same for every student, such as a picture for each setting.

        Its widget gets it as a second argument. A lesson's page fetches it apart from the text.
        """
        return None

    def keepsake(self, state: dict[str, Any]) -> str:
        """A sentence on what the student made here, for the page that closes a path."""
        return ""

    def present(self, view: View) -> dict[str, Any]:
        return {"body": self.body, "state": self.shown(self.saved(view.states) or self.start())}


class Question(Block):
    """Its template holds only the fields. `blocks/question.html` puts the prompt, the button,
    hints and feedback around them."""

    options: ClassVar[tuple[str, ...]] = (
        "points", "tries", "assessed", "title", "about", "idea", "use",
    )  # fmt: skip
    sections: ClassVar[tuple[str, ...]] = ("hint", "explanation", "vary", "let", "mistake")
    needs_id = True
    personal = True
    keeps_draft = True
    seconds = 25
    scored: ClassVar[bool] = True
    private: ClassVar[bool] = False
    """Whether others, teachers too, may see only totals of five or more."""
    once: ClassVar[bool] = False
    """Whether the first answer stands, even in practice."""
    deferred: ClassVar[bool] = False
    """Whether grading is slow: the attempt is stored as pending, and a worker finishes it."""
    button: ClassVar[str] = "Check"
    label: ClassVar[str] = "Question"
    longest: ClassVar[int] = 500
    """The most characters in an answer."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.title = source.options.get("title", "")
        self.points = source.number("points", 1, 0, 1000) if self.scored else 0
        self.assessed = self.scored and source.flag("assessed")
        self.tries = int(source.number("tries", 1, 1, 100))
        """The limit when assessed. Practice has none."""
        self.hints = [section.text for section in source.all("hint")]
        self.explanation = source.text("explanation")
        self.variant: variants.Variant = {}
        self._unvaried = source
        self.idea = source.options.get("idea", "")
        """A built-in idea's slug, or an author's own words."""
        if len(self.idea) > LONGEST_IDEA:
            raise source.error(f"Name the idea in up to {LONGEST_IDEA} characters.", "idea")
        self.use = source.word("use", "any", "practice", "test")
        _check_mistakes(source)

    @classmethod
    def varied(cls, source: Source, variant: variants.Variant) -> Self:
        question = cls(source.bound({f"my.{name}": value for name, value in variant.items()}))
        if source.all("vary"):
            question.variant, question._unvaried = variant, source
        return question

    def for_seed(self, seed: int) -> Self:
        """The question as one student gets it."""
        return _usable(self, seed) if self.variant else self

    def drawn(self, seed: int) -> Self:
        """Raises `MarkupError` if these numbers divide by zero, say, or make two options one."""
        if not self.variant:
            return self
        return self.varied(self._unvaried, variants.draw(self._unvaried, seed))

    @property
    def wording(self) -> tuple[str, str]:
        """The same for every student's numbers, and in a copy of the lesson."""
        return self.id, self._unvaried.body

    def for_variant(self, variant: variants.Variant) -> Self:
        """The question as an attempt met it, for a regrade. `@let` lines are worked out anew."""
        if not self.variant:
            return self
        return self.varied(self._unvaried, variants.draw(self._unvaried, 0, drawn=variant))

    def accept(self, form: Form, unfinished: bool = False) -> Any:
        """`read`, behind the checks that every kind shares."""
        texts = [text for values in form.values() for text in values]
        if sum(len(text) - text.count("\r\n") for text in texts) > self.longest:
            raise UnreadableAnswer(f"That is too long. The limit is {self.longest:,} characters.")
        if any("\0" in text for text in texts):
            raise UnreadableAnswer(
                "That holds a null character, which is not text. Please retype it."
            )
        return self.read_unfinished(form) if unfinished else self.read(form)

    def read_unfinished(self, form: Form) -> Any:
        """For a test, whose answers are handed in as they stand."""
        return self.read(form)

    def read(self, form: Form) -> Any:
        """The answer as JSON, or `UnreadableAnswer`. It must not depend on the key."""
        raise NotImplementedError

    def grade(self, answer: Any) -> Grade:
        raise NotImplementedError

    def mistakes(self, answer: Any) -> tuple[str, ...]:
        """The `@mistake` lines that a stored answer matches. It never runs code."""
        return () if self.deferred else self.grade(answer).mistakes

    def echo(self, answer: Any) -> str:
        """The answer in plain words, for its student and their teacher."""
        return str(answer)

    def filled(self, answer: Any) -> Form:
        """The form that `read` takes to this answer."""
        return {"answer": [str(answer)]}

    def typed(self, text: str) -> Form:
        """The form for an answer given as plain text, on the command line or in an example."""
        return {"answer": [text]}

    def carried(self, answer: Any, earlier: Self) -> Any:
        """An answer to an earlier revision of this question, made fit for `grade`."""
        return answer

    def afterword(self) -> list[tuple[str, str]]:
        """Headings and Markdown to show once the student is done with the question."""
        return [("Why", self.explanation)] if self.explanation else []

    def examples(self) -> Iterator[Example]:
        """Right and wrong answers, which publishing and the tests grade."""
        return iter(())


def _check_mistakes(source: Source) -> None:
    above = ""
    for section in source.sections:
        if section.name == "mistake" and above not in MISTAKEN:
            raise section.error("Put one @mistake after the @wrong that it explains.")
        if section.name == "mistake" or section.name not in NOTES:
            above = section.name


@lru_cache(maxsize=4096)
def _usable(question: Question, seed: int) -> Any:
    """Checks try only some draws. A student who meets a rare faulty one gets the next."""
    for step in range(REDRAWS):
        with suppress(MarkupError):
            return question.drawn(seed + step)
    return question
