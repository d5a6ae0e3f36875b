"""HTML as Markdown. What Markdown cannot say stays as HTML, which a lesson allows."""

import re
from html import unescape

import nh3

from lessons.importers import limits
from lessons.importers.composing import Composer
from lessons.importers.result import Unfit
from lessons.importers.texts import plain
from lessons.importers.writing import tidy
from lessons.markup.html import SAFE_ATTRIBUTES, SAFE_TAGS

ACTIVE = re.compile(r"<(script|iframe|video|audio|object|embed|form|input|canvas|svg)\b", re.I)
STYLED = re.compile(r"<font\b|\bstyle=[\"'][^\"'<>]{0,300}?(color|text-decoration)", re.I)
EMBEDDED = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
SIGNS_OF_HTML = re.compile(r"</[a-z]\w*>|<(br|hr|img)\b[^<>]*>", re.I)


def check_size(text: str) -> None:
    if len(EMBEDDED.sub("", text)) > limits.TEXT_CHARACTERS:
        raise Unfit(f"One piece of text may hold up to {limits.TEXT_CHARACTERS:,} characters.")
    if text.count("<") > limits.HTML_TAGS:
        raise Unfit(f"One piece of text may hold up to {limits.HTML_TAGS:,} HTML tags.")


def report_losses(html: str, lesson: Composer) -> None:
    for tag in sorted({tag.lower() for tag in ACTIVE.findall(html)}):
        lesson.skip(f"Its <{tag}> is left out: a lesson runs no script and embeds nothing.")
    if STYLED.search(html):
        lesson.note("Its colours and text styles give way to the lesson's own.")


def as_markdown(html: str, lesson: Composer) -> str:
    check_size(html)
    report_losses(html, lesson)
    from lessons.importers.texts.converter import Converter

    # Cleaning also closes what the author left open, as a browser would.
    clean = nh3.clean(
        html,
        tags=SAFE_TAGS,
        attributes=SAFE_ATTRIBUTES,
        url_schemes={"http", "https", "mailto", "data", "attachment"},
    )
    return Converter(lesson).markdown(tidy(clean))


def mixed_as_markdown(text: str, lesson: Composer) -> str:
    """Moodle's own format: plain text, in which HTML is allowed."""
    if not SIGNS_OF_HTML.search(text):
        return plain.as_markdown(re.sub(r"&#?\w{1,10};", lambda m: unescape(m[0]), text))
    if not re.search(r"<(p|div|table|ul|ol|pre|br)\b", text, re.I):
        text = text.strip().replace("\n", "<br>")
    return as_markdown(text, lesson)


def as_text(html: str) -> str:
    return unescape(nh3.clean(html, tags=set()))
