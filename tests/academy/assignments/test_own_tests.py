"""Ben assists in Ana's cohort, and is a student in another."""

import pytest

from academy.cohorts.actions.joining import join
from academy.cohorts.actions.staffing import appoint
from tests.harness.coursework import ERROR, FARE, WHY, answer, assign, paper, publish

KEYS = ("10 km", "left out the fee", "A right answer", "one number", "Count the hits", "It is 28")


@pytest.fixture(autouse=True)
def assisting(teacher, cohort, other_cohort, ben):
    appoint(teacher.user, cohort, ben.user.username, "assistant")
    join(other_cohort, ben.user)


@pytest.mark.parametrize("sat", ["taxi", "copy"])
def test_an_assistant_reads_no_key_to_a_quiz_that_they_sit(
    teacher, cohort, other_teacher, other_cohort, ana, ben, sat
):
    taxi = publish(FARE, ERROR, WHY)
    publish(FARE, WHY, slug="copy")
    homework = assign(teacher, cohort)
    for guess in ("25", "25", "25"):
        answer(ana, "fare", guess)
    answer(ana, "why", "Count the hits.")
    override = f"{paper(homework, ana)}override/"
    teacher.post(override, {"points": 1, "why": "It is 28", "comment": "It is 28"})
    progress = f"/cohorts/{cohort.pk}/progress/"
    pages = [progress, f"{progress}lessons/{taxi.pk}/", f"{progress}students/{ana.user.pk}/"]
    pages += [homework.teachers_url, f"{homework.teachers_url}mark/{taxi.pk}/why/"]
    pages += [paper(homework, ana), override]

    def keys_seen():
        text = " ".join(ben.get(page, follow=True).text for page in pages)
        return tuple(key for key in KEYS if key in text)

    assert keys_seen() == KEYS
    quiz = assign(other_teacher, other_cohort, sat, quiz="on")
    assert keys_seen() == ()
    page = ben.get(paper(homework, ana)).text
    assert "set for you as a student" in page
    assert ("Which error" in page) == (sat == "copy")
    other_teacher.post(f"{quiz.teachers_url}release/")
    assert keys_seen() == KEYS


def test_viewing_as_a_student_is_no_way_round(cohort, other_teacher, other_cohort, ben):
    publish()
    ben.post(f"/cohorts/{cohort.pk}/as-student/")
    assert "left out the fee" in answer(ben, "fare", "25")
    assign(other_teacher, other_cohort, quiz="on")
    assert "left out the fee" not in answer(ben, "fare", "25")
    assert ben.post(f"/cohorts/{cohort.pk}/as-student/").status_code == 403
