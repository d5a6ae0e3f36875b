"""Lessons, the work that is set on them, and its paperwork."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.timezone import now

from academy.practice.actions import set_practice
from academy.studio.actions import drafts
from academy.studio.models import Adapter
from lessons import rendering
from lessons.blocks.code import Code
from lessons.models import Path
from lessons.questions import Entry
from simulations import experiments
from tests.access.secrets import TAG
from tests.harness import coursework, lessons, rosters, term

PRACTICE = (
    ":::{number} fare\nWhat do 10 km cost?\n@right 28\n@hint Add the fee.\n:::",
    Code.example,
    ":::{fit} line\n:::",
    ":::{cell} cell\n```python\nprint(1)\n```\n:::",
)
HELD = """:::{number} held
:assessed:
How far?
@right %d
@wrong 5
held-feedback
@explanation held-explanation
:::"""
ESSAY = ":::{free-text} why\n:assessed:\nWhy?\n@model held-explanation\n:::"
PLAN = ":::{live}\n@vote held\nteachers-note\n:::"
PICTURE = "0" * 24 + ".svg"
WALK = ":::{downhill} walk\nWalk.\n:::"


def add_lessons(world):
    adapted = lessons.publish(*PRACTICE, slug="adapted")
    adapted.owner = world.teacher.user
    adapted.save()
    Adapter.objects.bulk_create(Adapter(teacher=t.user) for t in (world.teacher, world.rival))
    lessons.publish(PRACTICE[0].replace("What do", "asked-next-week"), WALK, slug="next-week")
    drafts.keep_pictures({PICTURE: b"<svg/>"})
    unpublished = lessons.text_of("unpublished-words")
    world.name(
        adapted=adapted,
        practice=lessons.publish(*PRACTICE, slug="practice"),
        quiz=lessons.publish(HELD % 7, ESSAY, PLAN, slug="quiz"),
        unpublished=drafts.create(world.admin.user, "Unpublished", unpublished),
        path=Path.objects.first(),
        path_slug=Path.objects.first().slug,
        picture=PICTURE,
        walk=rendering.precomputed_of(lessons.block_of(WALK)).digest,
        imported=world.admin.user.jobs.create(
            title=TAG, state="done", result={"lessons": [], "next": "/"}
        ),
        figure=next(iter(experiments.get("bow").figures)),
    )
    adapted.links.create(target_id=world.things["quiz"], blurb=TAG)
    lessons.answer(world.student, "practice", "fare", "25")
    soon = now() + coursework.DAY
    world.name(
        coming=coursework.assign(world.teacher, world.cohort, "next-week", quiz=1, opens_at=soon)
    )


def add_coursework(world, prefix, cohort, teacher, student, words):
    """A quiz that is answered and marked, with its feedback held."""
    quizzed = coursework.assign(teacher, cohort, "quiz", title=TAG, instructions=TAG)
    student.post(f"/assignments/{quizzed.pk}/{world.things['quiz']}/")
    lessons.answer(student, "quiz", "held", "5")
    lessons.answer(student, "quiz", "why", f"{words} {TAG}")
    essay = quizzed.attempts.get(block_id="why")
    marking = {"points": 1, "comment": f"held-comment {TAG}", "why": f"teachers-reason {TAG}"}
    if not prefix:
        question = f"{world.things['quiz']}/why/{essay.pk}/"
        assert_done(teacher.post(f"{quizzed.teachers_url}mark/{question}", marking))
        assert_done(teacher.post(f"{coursework.paper(quizzed, student)}override/", marking))
    world.name(prefix, quizzed=quizzed, essay=essay)


def correct_the_quiz(world):
    world.name(revision=lessons.publish(HELD % 8, ESSAY, PLAN, slug="quiz").live)


def add_paperwork(world, prefix, cohort, teacher, invited):
    def job(address, **form):
        assert_done(teacher.post(f"/cohorts/{cohort.pk}/{address}", form))
        return cohort.jobs.get(pk=cohort.jobs.latest("pk").pk, state="done")

    rosters.preview(teacher, cohort, f"name\nCy {TAG}")
    sheet = SimpleUploadedFile("marks.csv", f"Email address,Quiz {TAG}\na@b.example,".encode())
    move_on = f"assignments/{world.things[prefix + 'quizzed']}/move-on/{world.things['quiz']}/"
    world.name(
        prefix,
        upload=cohort.uploads.get(),
        invitation=cohort.invitations.create(user=invited.user, name=TAG),
        export=job("marks/export/", layout="csv"),
        fill_in=job("marks/fill-in/", file=sheet),
        regrade=job(move_on, revision=world.things["revision"], regrade="held"),
    )


def add_practice(world):
    """Homework of one question, which the student has missed once."""
    entries = [Entry.of("drilled", PRACTICE[0].replace("What do", "How much do"))]
    drill = set_practice(world.teacher.user, world.cohort, entries, title=TAG, target=1)
    world.student.post(f"/practice/homework/{drill.pk}/0/drilled/answer/", {"answer": "25"})
    world.name(drill=drill, drilled="drilled", drill_revision=drill.parts.get().revision)


def add_term(world):
    world.name(term_version=term.plan(world.teacher, world.cohort, "one-period").version)
    world.teacher.get("/questions/")  # Its messages are read, and reach no later page.


def assert_done(response):
    assert response.status_code == 302, lessons.words(response)
