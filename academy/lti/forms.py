from typing import Any

from django import forms

from academy.accounts.models import User
from academy.assignments.access import lessons_for
from academy.cohorts.forms import NewCohortForm
from academy.cohorts.models import Cohort
from academy.lti import access
from academy.lti.actions import copies
from academy.lti.addresses import origin_of
from academy.lti.claims import Launch
from academy.lti.models import Course, Platform
from academy.web.editing import SharedForm


def _checked(address: str) -> str:
    if not origin_of(address):
        raise forms.ValidationError(f"“{address}” must be an address that starts with https://.")
    return address


def _listed(text: str) -> list[str]:
    return list(dict.fromkeys(text.replace(",", " ").split()))


def _origins(text: str) -> str:
    addresses = [each if "://" in each else f"https://{each}" for each in _listed(text)]
    if not addresses:
        raise forms.ValidationError("Enter the LMS’s address.")
    return "\n".join(origin_of(_checked(address)) for address in addresses)


class RegistrationLinkForm(forms.Form):
    address = forms.CharField(
        label="Your LMS’s address",
        max_length=1000,
        help_text="As in a browser’s bar, such as moodle.school.example.",
    )

    def clean_address(self) -> str:
        return _origins(self.cleaned_data["address"])


class PlatformForm(SharedForm, forms.ModelForm):
    class Meta:
        model = Platform
        fields = (
            *("name", "sites", "issuer", "client_id", "deployments"),
            *("login_url", "keys_url", "token_url", "audience", "verifies_email"),
        )
        labels = {
            "sites": "Its address",
            "issuer": "Issuer (platform ID)",
            "client_id": "Client ID",
            "deployments": "Deployment IDs",
            "login_url": "Authentication request URL",
            "keys_url": "Public keyset URL",
            "token_url": "Access token URL",
            "audience": "Token audience",
            "verifies_email": "Only the school can set people’s email addresses in this LMS",
        }
        help_texts = {
            "name": "As students know it, such as Canvas.",
            "sites": "As in a browser’s bar. If it has several, give one on each line.",
            "deployments": "One on each line.",
            "audience": "Brightspace gives one. Otherwise leave it empty.",
            "verifies_email": "Then an address is enough to find someone’s account here.",
        }
        widgets = {name: forms.Textarea({"rows": 2}) for name in ("sites", "deployments")}

    def __init__(self, *arguments: Any, any_deployment: bool = False, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if any_deployment or (self.instance.pk and not self.instance.deployments):
            self.fields["deployments"].help_text = "One on each line. If empty, any is taken."
        else:
            self.fields["deployments"].required = True

    def clean(self) -> None:
        super().clean()
        named = {name: self.cleaned_data.get(name) for name in ("issuer", "client_id")}
        if Platform.objects.registered().filter(**named).exclude(pk=self.instance.pk).exists():
            self.add_error(None, "That issuer and client ID are registered already.")

    def clean_sites(self) -> str:
        return _origins(self.cleaned_data["sites"])

    def clean_deployments(self) -> str:
        listed = _listed(self.cleaned_data["deployments"])
        if self.fields["deployments"].required and not listed:
            raise forms.ValidationError("Enter at least one deployment ID.")
        return "\n".join(listed)

    def clean_login_url(self) -> str:
        return _checked(self.cleaned_data["login_url"])

    def clean_keys_url(self) -> str:
        return _checked(self.cleaned_data["keys_url"])

    def clean_token_url(self) -> str:
        return _checked(self.cleaned_data["token_url"])


class LinkForm(NewCohortForm):
    cohort = forms.ModelChoiceField(
        Cohort.objects.none(),
        required=False,
        empty_label="A new cohort",
        help_text="A cohort of yours keeps its students, work and name.",
    )
    field_order = ["cohort"]

    def __init__(self, data: Any, teacher: User, title: str) -> None:
        super().__init__(data, initial={"name": title})
        if cohorts := access.cohorts_to_link(teacher):
            self.fields["cohort"].queryset = cohorts  # type: ignore[attr-defined]
            self.fields["name"].label = "Name, if it is new"
        else:
            self.fields["cohort"].widget = forms.HiddenInput()


class PickForm(forms.Form):
    """An assignment by its id, a lesson by its slug, or what a copied link opened before."""

    COPY = "copy"

    choice = forms.ChoiceField(error_messages={"required": "Choose a lesson or an assignment."})
    quiz = forms.BooleanField(required=False)
    follow = forms.BooleanField(required=False)

    def __init__(self, data: Any, teacher: User, course: Course, launch: Launch) -> None:
        super().__init__(data)
        assignments = course.cohort.assignments.all()
        self.assignments = {f"assignment:{each.pk}": each for each in assignments}
        self.lessons = {f"lesson:{slug}": each for slug, each in lessons_for(teacher).items()}
        self.original = copies.original_for(teacher, course, launch)
        keys = [*self.assignments, *self.lessons, *([self.COPY] if self.original else [])]
        self.fields["choice"].choices = [(key, key) for key in keys]  # type: ignore[attr-defined]
        self.initial["choice"] = self._likeliest(course, launch.link_title)

    def _likeliest(self, course: Course, title: str) -> str:
        if self.original:
            same = copies.counterpart(course, self.original)
            return f"assignment:{same.pk}" if same else self.COPY
        titled = {key: each.title for key, each in self.assignments.items()}
        titled |= {key: each.title for key, each in self.lessons.items()}
        return next((key for key in titled if titled[key] == title), "")
