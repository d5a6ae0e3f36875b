from functools import partial
from typing import Any

from django import forms

from academy.live.activities.bow.models import Round
from academy.web.editing import SharedForm
from academy.web.numbers import RealNumberField, WholeNumberField


class RoundForm(SharedForm, forms.ModelForm):
    class Meta:
        model = Round
        fields = Round.SETTINGS
        field_classes = {
            **dict.fromkeys(("arrows", "volleys", "budget"), WholeNumberField),
            "wobble": partial(RealNumberField, unit="cm"),
            "correction": RealNumberField,
        }
        labels = {
            "budget": "Label budget",
            "wobble": "Wobble (cm)",
            "correction": "The robot’s rate",
        }
        help_texts = {
            "volleys": "You release each volley. Enter 0 to let everyone shoot freely.",
            "budget": "Feedback stops after this many arrows. Leave it empty for no limit.",
            "wobble": "The random part of every shot. The habit is 13 cm.",
            "correction": "The share of each miss that it corrects. From 2 on it never settles.",
        }

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("first_arm") == self.cleaned_data.get("second_arm"):
            self.add_error("second_arm", "The two groups need different feedback.")
        return super().clean()
