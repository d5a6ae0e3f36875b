"""markdownify, corrected wherever its Markdown would not show what the HTML did."""

import re
from html import escape
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from lessons.importers import limits, writing
from lessons.importers.composing import Composer
from lessons.importers.result import Unfit
from lessons.importers.texts import images, plain

BREAK = "\x01"  # Tidied text holds no control characters.
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
KEPT_INLINE = {"sub", "sup", "u", "ins", "del", "s", "strike", "mark", "kbd"}
KEPT_BLOCKS = {"dl", "dt", "dd", "details", "summary"}
TABLE_PARTS = {"caption", "thead", "tbody", "tfoot", "tr", "th", "td"}


class Converter(MarkdownConverter):
    def __init__(self, lesson: Composer) -> None:
        super().__init__(heading_style="atx", bullets="-", autolinks=False)
        self.lesson = lesson

    def markdown(self, html: str) -> str:
        soup = BeautifulSoup(html, "html.parser")
        level: list[Tag] = [soup]
        for _ in range(limits.NESTING + 1):
            level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
        if level:
            raise Unfit(f"HTML may nest up to {limits.NESTING} deep.")
        return _with_breaks(self.convert_soup(soup), "<br>\n").strip()

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return plain.with_maths(text.replace("\n", " "))

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        match node.name:
            case "pre":
                for line_break in node.find_all("br"):
                    line_break.replace_with("\n")
                return f"\n\n{writing.fenced(node.get_text())}\n\n"
            case "math":
                return " ".join(str(node).split())
            case "table":
                return f"\n\n{self._table(node)}\n\n"
            case "img":
                return images.shown(str(node.get("src", "")), str(node.get("alt", "")), self.lesson)
            case "ol" if len(node.find_all("li")) > limits.LIST_ITEMS:
                raise Unfit(f"A numbered list may have up to {limits.LIST_ITEMS} items.")
            case "br":
                return BREAK
        return super().process_tag(node, parent_tags)

    def get_conv_fn(self, tag_name: str) -> Any:
        if tag_name in EMPHASIS or tag_name in KEPT_INLINE:
            return _inline
        if tag_name in KEPT_BLOCKS:
            return lambda tag, text, parent_tags: f"\n\n{_around(tag.name, '', text)}\n\n"
        return None if tag_name in TABLE_PARTS else super().get_conv_fn(tag_name)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if address.startswith("@@PLUGINFILE@@"):
            self.lesson.skip(f"The attached file {address[15:200]} is left out.")
            return text
        el["href"] = quote(address, safe="%/:?#&=@+,;~")
        # Straight after a "!", a link would be read as a picture.
        return plain.JOINER * str(el.previous_sibling).endswith("!") + super().convert_a(
            el, text, parent_tags
        )

    def _inside(self, tag: Tag) -> str:
        inside = BeautifulSoup("", "html.parser")
        inside.extend(list(tag.children))
        return _with_breaks(self.convert_soup(inside), "<br>").strip()

    def _table(self, table: Tag) -> str:
        """Tables stay as HTML: Markdown's have no row headings, captions or merged cells."""
        return f'<div class="prose-table" tabindex="0">\n{self._table_part(table)}\n</div>'

    def _table_part(self, tag: Tag) -> str:
        if tag.name not in ("td", "th", "caption"):
            parts = tag.find_all(list(TABLE_PARTS), recursive=False)
            between = "" if tag.name == "tr" else "\n"
            return between.join([f"<{tag.name}>", *map(self._table_part, parts), f"</{tag.name}>"])
        kept = [name for name in ("colspan", "rowspan", "scope") if tag.has_attr(name)]
        attributes = "".join(f' {name}="{escape(str(tag[name]))}"' for name in kept)
        text = " ".join(tag.get_text().split())
        if not tag.find(lambda inner: inner.name != "br") and not plain.MATHS.search(text):
            text = "<br>".join(escape(" ".join(part.split())) for part in tag.stripped_strings)
            if tag.name == "th" and not text:  # A heading must say something.
                return f"<td{attributes.partition(' scope')[0]}></td>"
            return f"<{tag.name}{attributes}>{text}</{tag.name}>"
        return _around(tag.name, attributes, self._inside(tag))


def _around(name: str, attributes: str, markdown: str) -> str:
    """The empty lines let Markdown work inside the element."""
    return f"<{name}{attributes}>\n\n{markdown.strip()}\n\n</{name}>"


def _inline(tag: Tag, text: str, parent_tags: set[str]) -> str:
    core = text.strip()
    if not core or "_noformat" in parent_tags or "\n" in core:
        return text
    # Asterisks fail beside punctuation, or beside other asterisks.
    simple = core[0].isalnum() and core[-1].isalnum() and not parent_tags & EMPHASIS.keys()
    if tag.name in EMPHASIS and simple and not isinstance(tag.previous_sibling, Tag):
        return text.replace(core, f"{EMPHASIS[tag.name]}{core}{EMPHASIS[tag.name]}", 1)
    return text.replace(core, f"<{tag.name}>{core}</{tag.name}>", 1)


def _with_breaks(markdown: str, line_break: str) -> str:
    """Editors leave line breaks at the ends of paragraphs, where they mean nothing."""
    lines = (line.strip(BREAK) if BREAK in line else line for line in markdown.split("\n"))
    return "\n".join(re.sub(f"{BREAK} ?", line_break, line) for line in lines)
