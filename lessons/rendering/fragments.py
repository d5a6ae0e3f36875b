"""Each block's HTML, rendered once for each thing that it can show."""

from functools import cache, lru_cache
from typing import Any

import orjson
from django.template import TemplateDoesNotExist
from django.template.loader import get_template, render_to_string
from django.utils.safestring import SafeString, mark_safe

from lessons import glossary
from lessons.blocks import kinds
from lessons.blocks.base import Block, Question, View
from lessons.markup import Document
from lessons.markup.document import heading
from lessons.rendering.precomputed import precomputed_of
from lessons.rendering.reader import Reader

ADDRESSES = ("answer", "hint", "draft", "state", "result", "run")
LARGEST_KEPT = 8000  # Bytes. Keeping every long essay would fill the memory.


def between(document: Document, after: str, until: str) -> list[Block]:
    """The blocks after one id, up to and including another. An empty id is that end of the text."""
    ids, blocks = list(document.blocks), list(document.blocks.values())
    return blocks[ids.index(after) + 1 if after else 0 : ids.index(until) + 1 if until else None]


def article(document: Document, reader: Reader, after: str = "", until: str = "") -> SafeString:
    blocks = between(document, after, until)
    shown = (block for block in blocks if reader.teaches or not block.teachers_only)
    return mark_safe("".join([block_html(block, reader) for block in shown]))


def block_html(block: Block, reader: Reader) -> str:
    if isinstance(block, Question):
        return part("", block, reader)
    if not block.personal and not reader.reads_a_draft:
        html = _for_everyone(block, reader.slug, reader.base)
        return glossary.with_meanings(html, reader.catalogue_stamp)
    context = block.present(reader.view(block))
    if precomputed := precomputed_of(block):
        url = reader.precomputed_url(precomputed.digest)
        context = context | ({"precomputed_url": url} if url else {"precomputed": precomputed.json})
    return _for_reader(block.template, block, reader, context)


def part(name: str, question: Question, reader: Reader, **extra: Any) -> str:
    """A question's "feedback" or its "hints"; with no name, the whole of it."""
    view, question_state = reader.view(question), reader.question_state(question)
    question = question.for_seed(view.seed)
    frame = _frame(question, reader.number(question), question_state.hints, question_state.finished)
    context = question.present(view) | extra | {"question_state": question_state}
    template = f"blocks/question/{name}.html" if name else "blocks/question.html"
    return _for_reader(template, question, reader, context, frame)


@lru_cache(maxsize=4096)
def _frame(question: Question, number: int | None, hints: int, finished: bool) -> bytes:
    """What the templates around a question's fields know. It is most of each key, so is kept."""
    frame = {
        "kind": question.kind,
        "heading": heading(question, number),
        "prompt": question.body,
        "button": question.button,
        "points": question.points,
        "private": question.private,
        "fields": question.template,
        "more": _result_template(question.kind),
        "hints": question.hints[:hints],
        "hint_count": len(question.hints),
        "afterword": question.afterword() if finished else [],
    }
    return orjson.dumps({"frame": frame})


def fields(question: Question, view: View) -> SafeString:
    """Only a question's inputs, for a page that brings its own form."""
    context = orjson.dumps(question.present(view))
    return mark_safe(_rendered(question.template, question.id, "", "", context))


def _for_reader(
    template: str, block: Block, reader: Reader, context: dict[str, Any], frame: bytes = b"{}"
) -> str:
    key = orjson.dumps(context)
    long_draft = block.keeps_draft and len(key) > LARGEST_KEPT
    render = _rendered.__wrapped__ if long_draft else _rendered
    html = render(template, block.id, reader.slug, reader.base, key, frame)
    # Filled in afterwards, so that students who gave the same answer share one rendering.
    scope, version = reader.draft_version(block)
    filled = f'data-draft-scope="{scope}" data-draft-version="{version}"'
    html = html.replace('data-draft-version=""', filled)
    return glossary.with_meanings(html, reader.catalogue_stamp)


@lru_cache(maxsize=4096)
def _for_everyone(block: Block, slug: str, base: str) -> str:
    return _render(block.template, block.id, slug, base, block.present(View()))


@lru_cache(maxsize=4096)
def _rendered(template: str, block_id: str, slug: str, base: str, *contexts: bytes) -> str:
    """The key is all that the template sees, so one student's HTML cannot reach another."""
    context = {name: value for each in contexts for name, value in orjson.loads(each).items()}
    return _render(template, block_id, slug, base, context)


def _render(template: str, block_id: str, slug: str, base: str, context: dict[str, Any]) -> str:
    urls = {name: f"{base}{block_id}/{name}/" for name in ADDRESSES}
    context = context | {"id": block_id, "slug": slug, "urls": urls}
    if "question_state" in context:
        context["result"] = context["question_state"]["result"]
    return render_to_string(template, context)


@cache
def _result_template(kind: str) -> str:
    """`blocks/KIND_result.html`, of this kind or the nearest that it extends."""
    for base in kinds()[kind].__mro__:
        name = f"blocks/{vars(base).get('kind')}_result.html"
        try:
            get_template(name)
        except TemplateDoesNotExist:
            continue
        return name
    return ""
