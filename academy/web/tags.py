"""Tags and filters that every template may use without loading them."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from academy.web import addresses, codes

register = template.Library()
register.filter("code", codes.as_shown)
register.filter("is_private", addresses.is_private)


@register.simple_tag(takes_context=True)
def public_url(context: template.Context, name: str, *args: object) -> str:
    return addresses.public_url(context["request"], reverse(name, args=args))


@register.simple_tag
def qr(address: str) -> SafeString:
    return _qr(address)


@lru_cache(maxsize=256)
def _qr(address: str) -> SafeString:
    import segno

    # Dark on white in both themes: some cameras cannot read an inverted code.
    svg = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    return format_html(
        '<span class="qr" role="img" aria-label="QR code for {}">{}</span>', address, mark_safe(svg)
    )


@register.simple_tag
def shared(template_name: str, **values: Hashable) -> SafeString:
    """An include that sees only these values, and so is rendered once for all who share them."""
    return _shared(template_name, **values)


@lru_cache(maxsize=256)
def _shared(template_name: str, **values: Hashable) -> SafeString:
    return render_to_string(template_name, values)


@register.filter
def section(path: str) -> str:
    """The first part of a path, such as /lessons/."""
    return path[: path.find("/", 1) + 1] or path


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, name: str, label: str) -> SafeString:
    path = reverse(name)
    return _link(path, label, current=context["here"] == path)


def link_to_section(
    context: template.Context, path: str, label: str, front_page: bool
) -> SafeString:
    """A link that is current at its own address and, a front page aside, at those under it."""
    here = context["request"].path
    return _link(path, label, current=here == path or (not front_page and here.startswith(path)))


def _link(path: str, label: str, current: bool) -> SafeString:
    mark = mark_safe(' aria-current="page"') if current else ""
    return format_html('<a href="{}"{}>{}</a>', path, mark, label)
