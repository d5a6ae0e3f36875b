"""Blocks that are only read: prose, callouts, listings, the recap and the plan."""

from typing import Any

from lessons.blocks.base import Block, View
from lessons.blocks.source import Source


class Prose(Block):
    """The Markdown between directives."""

    kind = "prose"
    example = ":::{prose}\nPlain **Markdown** needs no directive around it.\n:::"


class Callout(Block):
    kind = "callout"
    options = ("title", "tone")
    example = (
        ":::{callout}\n:title: Parameter\n:tone: idea\nA number that learning may change.\n:::"
    )

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.tone = source.word("tone", "note", "idea", "warning")

    def present(self, view: View) -> dict[str, Any]:
        return {"body": self.body, "tone": self.tone, "title": self.source.options.get("title")}


class Listing(Block):
    kind = "listing"
    options = ("caption", "folded")
    example = ":::{listing}\n:caption: One shot\n```python\nlanding = aim + habit\n```\n:::"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.folded = source.flag("folded")

    def present(self, view: View) -> dict[str, Any]:
        caption = self.source.options.get("caption")
        return {"body": self.body, "caption": caption, "folded": self.folded}


class Action(Block):
    """A link that looks like a button, with a line on why to follow it."""

    kind = "action"
    example = ":::{action}\n[See every lesson](/lessons/)\n:::"


class Recap(Block):
    kind = "recap"
    example = ":::{recap}\n- tell a habit from a wobble\n- read a learning curve\n:::"


class Plan(Block):
    kind = "plan"
    teachers_only = True
    example = ":::{plan}\n**5 min.** Ask for guesses before anyone shoots.\n:::"
