"""Forms for what two people, or two tabs, may edit at once."""

import json
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils.safestring import SafeString


class SharedForm(forms.BaseForm):
    """It is not valid if it would replace a change that its page never showed.

    `initial` is what is stored now. `{{ form.changes }}`, which `{{ form }}` includes, goes before
    the fields: it sends back what the page showed, and explains a refusal.
    """

    def is_valid(self) -> bool:
        return super().is_valid() and not self.unseen

    def changes(self) -> SafeString:
        stored = {field.name: text for field in self if (text := _stored(field))}
        context = {
            "name": self.add_prefix("seen"),
            "stored": json.dumps(stored, ensure_ascii=False),
            "unseen": [(field.label, _in_words(field)) for field in self.unseen],
        }
        return render_to_string("forms/changes.html", context)

    @cached_property
    def unseen(self) -> list[forms.BoundField]:
        """Those that this page left alone take their new values, so saving again keeps them."""
        if (seen := self._seen()) is None:
            return []
        changed = [f for f in self if not _same(f, seen.get(f.name, ""), _stored(f))]
        unseen = [field for field in changed if not self._agrees(field)]
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        for field in unseen:
            if _same(field, seen.get(field.name, ""), field.data):
                data[field.html_name] = _stored(field)
        return unseen

    def _seen(self) -> dict[str, str] | None:
        """A request that does not say what it saw overwrites whatever is there."""
        with suppress(KeyError, ValueError, AttributeError, RecursionError):
            seen = json.loads(self.data[self.add_prefix("seen")])
            return {name: str(text) for name, text in seen.items()}
        return None

    def _agrees(self, field: forms.BoundField) -> bool:
        """Whether it would store what is stored, as when Save is pressed twice."""
        if field.name not in self.errors and field.name in self.cleaned_data:
            return _same(field, _as_typed(field, self.cleaned_data[field.name]), _stored(field))
        return _same(field, field.data, _stored(field))


def _as_typed(field: forms.BoundField, value: Any) -> str:
    value = field.field.prepare_value(value)
    if isinstance(value, bool):
        return "on" if value else ""
    if isinstance(value, datetime):
        return field.field.widget.format_value(value)
    if isinstance(value, list):
        return ", ".join(value)
    return "" if value is None else str(value)


def _stored(field: forms.BoundField) -> str:
    return _as_typed(field, field.initial)


def _same(field: forms.BoundField, one: Any, other: Any) -> bool:
    """1,50 is 1.5, and a browser changes the ends of lines."""

    def read(typed: Any) -> Any:
        with suppress(ValidationError):
            typed = field.field.to_python(typed)
        return typed.splitlines() if isinstance(typed, str) else typed

    return read(one) == read(other)


def _in_words(field: forms.BoundField) -> str:
    text = _stored(field)
    if isinstance(field.field, forms.BooleanField):
        return "Yes" if text else "No"
    if isinstance(field.field, forms.DateTimeField):
        return text.replace("T", " ")
    choices = getattr(field.field, "choices", ())
    return next((label for value, label in choices if str(value) == text), text)
