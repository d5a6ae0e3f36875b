from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from academy.accounts.forms import NameField
from academy.cohorts.models import Membership
from academy.web.editing import SharedForm


@cache
def _zones() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *places]]


class CohortForm(forms.Form):
    name = forms.CharField(
        label="Cohort name",
        max_length=100,
        help_text="Students see this when they join, so use the name they know the class by.",
        widget=forms.TextInput({"placeholder": "Year 11 Computing"}),
    )
    time_zone = forms.ChoiceField(
        choices=_zones, required=False, help_text="Deadlines are set and shown in this zone."
    )

    def clean_time_zone(self) -> str:
        return self.cleaned_data["time_zone"] or "UTC"


class SettingsForm(SharedForm, CohortForm):
    """For a cohort that exists."""


class NewCohortForm(CohortForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-widget"] = "time-zone"


class StaffForm(forms.Form):
    login = forms.CharField(label="Their login name or email", max_length=254)
    role = forms.ChoiceField(
        choices=[("teacher", "Co-teacher"), ("assistant", "Assistant")],
        help_text="An assistant sees work, marks it and runs live sessions, and no more.",
    )


class SectionForm(forms.Form):
    section = forms.CharField(max_length=100, required=False)


class PlaceForm(SharedForm, forms.ModelForm):
    name = NameField(label="Name", widget=forms.TextInput)
    field_order = ["name"]

    class Meta:
        model = Membership
        fields = Membership.DETAILS
        labels = {"student_id": "School ID", "email": "Email on the roster", "lms_id": "LMS id"}

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()

    def clean_student_id(self) -> str:
        typed = str(self.cleaned_data["student_id"])
        others = self.instance.cohort.roster().exclude(pk=self.instance.pk)
        if typed and (other := others.filter(student_id=typed).first()):
            raise forms.ValidationError(f"{other.user} has that ID. To join the two, merge them.")
        return typed
