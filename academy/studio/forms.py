from typing import Any, cast

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet

from academy.studio.actions import drafts, uploads
from academy.web.editing import SharedForm
from lessons import glossary, queries
from lessons.importers import Unfit, limits, pictures
from lessons.library.glossary import Term
from lessons.models import Lesson, Path


class PathField(forms.ModelChoiceField):
    def __init__(self) -> None:
        paths: QuerySet[Path] = Path.objects.all()
        super().__init__(paths, required=False, empty_label="No path")

    def label_from_instance(self, path: Any) -> str:
        return str(path.title)


class NewLessonForm(forms.Form):
    title = forms.CharField(max_length=200, widget=forms.TextInput({"autofocus": True}))
    path = PathField()


class PlaceForm(SharedForm, forms.Form):
    slug = forms.RegexField(
        r"^[a-z0-9][a-z0-9-]*\Z",
        label="Address",
        max_length=80,
        strip=True,
        help_text="The last part of /lessons/…/. Every earlier address keeps working.",
        error_messages={"invalid": "Use small letters, digits and hyphens."},
    )
    path = PathField()

    def __init__(self, data: Any, lesson: Lesson) -> None:
        super().__init__(data, initial={"slug": lesson.slug, "path": lesson.path})
        self.lesson = lesson

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        if slug != self.lesson.slug and not drafts.is_free(slug, self.lesson):
            raise forms.ValidationError(drafts.TAKEN)
        return slug


class PathForm(SharedForm, forms.ModelForm):
    summary = forms.CharField(required=False, max_length=2_000, widget=forms.Textarea({"rows": 3}))
    after = forms.ChoiceField(
        label="Students take it",
        required=False,
        help_text="A side path is taken in the middle of another path.",
    )

    class Meta:
        model = Path
        fields = ["title", "summary", "after"]

    def __init__(self, data: Any, instance: Path) -> None:
        super().__init__(data, instance=instance)
        choices = {"": "In its place among the paths"} | {
            lesson.identity: f"As a side path, after “{lesson.title}”"
            for lesson in queries.published().values()
            if not lesson.owner_id
            and lesson.path
            and lesson.path != instance
            and not lesson.path.after
        }
        choices.setdefault(instance.after, "As a side path, after the same lesson as now")
        cast(forms.ChoiceField, self.fields["after"]).choices = list(choices.items())


class TermForm(SharedForm, forms.Form):
    name = forms.CharField(max_length=80)
    meaning = forms.CharField(
        max_length=600,
        widget=forms.Textarea({"rows": 4}),
        help_text="A sentence or two of plain text.",
    )
    other_names = forms.CharField(
        max_length=300,
        required=False,
        help_text="Optional, with commas between them. Search finds the term by these too.",
    )
    lesson = forms.ChoiceField(label="Taught in", required=False)

    def __init__(self, data: Any, term: Term | None = None) -> None:
        initial = term._asdict() | {"other_names": ", ".join(term.other_names)} if term else {}
        super().__init__(data, initial=initial)
        self.slug = term.slug if term else ""
        site = (lesson for lesson in queries.published().values() if not lesson.owner_id)
        choices = {"": "No lesson"} | {lesson.identity: lesson.title for lesson in site}
        if term:
            choices.setdefault(term.lesson, "A lesson that is not published")
        cast(forms.ChoiceField, self.fields["lesson"]).choices = list(choices.items())

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        others = (term for term in glossary.terms().values() if term.slug != self.slug)
        if "name" in self.changed_data and name.casefold() in map(glossary.by_name, others):
            raise forms.ValidationError("The glossary already has a term with this name.")
        return name

    def clean_meaning(self) -> str:
        return " ".join(self.cleaned_data["meaning"].split())

    def clean_other_names(self) -> list[str]:
        names = (name.strip() for name in self.cleaned_data["other_names"].split(","))
        return [name for name in names if name]


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=0, widget=forms.HiddenInput)


class PublishForm(VersionForm):
    note = forms.CharField(
        label="A note for the history",
        max_length=300,
        required=False,
        help_text="Optional. Say what changed.",
    )


class SaveForm(VersionForm):
    tab = forms.CharField(max_length=40, required=False)
    sequence = forms.IntegerField(min_value=0, max_value=10**9)


class LinkForm(forms.Form):
    target = forms.IntegerField()
    blurb = forms.CharField(max_length=300, required=False)
    does = forms.ChoiceField(
        choices=[(each, each) for each in ("link", "both", "save", "up", "down", "remove")]
    )


class PictureForm(forms.Form):
    picture = forms.FileField(widget=forms.FileInput({"accept": ",".join(pictures.TYPES.values())}))
    description = forms.CharField(
        max_length=500, help_text="What would you tell someone who cannot see it?"
    )

    def clean_picture(self) -> tuple[str, bytes]:
        try:
            return pictures.checked(self.cleaned_data["picture"].read(limits.IMAGE_BYTES + 1))
        except Unfit as problem:
            raise forms.ValidationError(str(problem)) from None


class SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class ImportForm(forms.Form):
    file = forms.FileField(
        help_text="A notebook (.ipynb), a question bank (GIFT, Aiken or Moodle XML), "
        "Markdown, or a zip that Academy exported."
    )
    pictures = forms.Field(
        label="Pictures that it links to",
        required=False,
        widget=SeveralFiles({"accept": "image/*"}),
        help_text="Optional. They are matched by file name.",
    )
    publish = forms.BooleanField(
        label="For a zip: publish the lessons that were published",
        required=False,
        help_text="Paths, links and the glossary then change to match the zip too.",
    )

    def clean_file(self) -> UploadedFile:
        """A zip holds many files, so only the limit of a request applies to it."""
        file: UploadedFile = self.cleaned_data["file"]
        if not uploads.is_course(str(file.name)):
            check_size(file, limits.FILE_BYTES)
        return file

    def clean_pictures(self) -> list[UploadedFile]:
        files: list[UploadedFile] = self.cleaned_data["pictures"] or []
        for file in files:
            check_size(file, limits.IMAGE_BYTES)
        return files


def check_size(file: UploadedFile, largest: int) -> None:
    if (file.size or 0) > largest:
        raise forms.ValidationError(
            f"{file.name} is too large. It may take up to {largest // limits.MB} MB."
        )
