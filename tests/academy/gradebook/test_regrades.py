import pytest
from django.utils.timezone import now

from academy.submissions.models import Attempt
from tests.harness.coursework import ERROR, FARE, answer, assign, paper, points, publish, read
from tests.harness.lessons import words

SLIP = FARE.replace("@right 28\n@wrong 25", "@right 25\n@wrong 20")


def preview(teacher, assignment, lesson, *block_ids):
    lesson.refresh_from_db()
    fields = {"revision": lesson.live_id, "regrade": block_ids}
    return teacher.post(f"{assignment.teachers_url}move-on/{lesson.pk}/", fields, follow=True)


def apply(teacher, previewed):
    return words(teacher.post(previewed.request["PATH_INFO"], {"why": "Wrong key"}, follow=True))


@pytest.fixture
def quiz(teacher, cohort, ana, ben):
    publish(SLIP, ERROR)
    quiz = assign(teacher, cohort, quiz="on")
    answer(ana, "fare", "28")
    answer(ben, "fare", "25")
    return quiz


def test_a_corrected_key_is_previewed_and_then_applied(teacher, quiz, ana, ben):
    lesson, met = publish(FARE, ERROR), quiz.parts.get().revision_id
    assert "The lesson has changed" in read(teacher, quiz.teachers_url)
    choices = read(teacher, f"{quiz.teachers_url}move-on/{lesson.pk}/")
    assert "Changed question 1" in choices
    assert "- @right 25" in choices
    assert "+ @right 28" in choices
    assert "Which error" not in choices

    previewed = preview(teacher, quiz, lesson, "fare")
    assert "Ben Okafor 2 0 Falls Ana Silva 0 2 Rises" in words(previewed)
    assert (points(quiz, ana), points(quiz, ben)) == (0, 2)

    assert "2 students’ marks changed" in apply(teacher, previewed)
    assert (points(quiz, ana), points(quiz, ben)) == (2, 0)
    assert set(Attempt.objects.values_list("revision", flat=True)) == {met}
    assert "Regraded: 0 → 2 Wrong key Maya Fletcher" in read(teacher, paper(quiz, ana))
    assert "has been applied" in apply(teacher, previewed)
    assert quiz.changes.exclude(student=None).count() == 2


def test_the_teachers_own_mark_stays(teacher, quiz, ana, ben):
    lesson = publish(FARE, ERROR)
    teacher.post(f"{paper(quiz, ben)}override/{lesson.pk}/fare/", {"points": "1.5", "why": "x"})
    previewed = preview(teacher, quiz, lesson, "fare")
    assert "1 student has a teacher’s own mark" in words(previewed)
    apply(teacher, previewed)
    assert (points(quiz, ana), points(quiz, ben)) == (2, 1.5)


def test_an_answer_given_after_the_preview_is_regraded_too(teacher, cohort, ana):
    publish(SLIP)
    homework = assign(teacher, cohort)
    previewed = preview(teacher, homework, publish(FARE), "fare")
    answer(ana, "fare", "28")
    apply(teacher, previewed)
    assert points(homework, ana) == 2


def test_a_reworded_question_can_move_on_without_a_regrade(teacher, quiz, ben):
    lesson = publish(FARE.replace("10 km", "20 km").replace("28", "53"))
    assert " checked" not in teacher.get(f"{quiz.teachers_url}move-on/{lesson.pk}/").text
    previewed = preview(teacher, quiz, lesson)
    assert "out of 2, not 3" in words(previewed)
    apply(teacher, previewed)
    assert points(quiz, ben) == 2
    assert "20 km" in read(ben, "/lessons/taxi/")


def test_a_choice_is_regraded_by_its_meaning_and_never_by_its_place(teacher, quiz, ana, ben):
    answer(ana, "error", "Both")
    answer(ben, "error", "The steady one")
    moved = ERROR.split("@right")[0] + "@wrong The random one\n@right Both\n:::"
    previewed = preview(teacher, quiz, publish(SLIP, moved), "error")
    assert "1 of the answers cannot be graded" in words(previewed)
    apply(teacher, previewed)
    assert (points(quiz, ana), points(quiz, ben)) == (1, 3)


def test_a_corrected_formula_regrades_each_student_on_their_own_numbers(teacher, cohort, ana):
    varied = (
        ":::{number} fare\n@vary km from 6 to 900\n@let cost = 2 * km\n@right {{ my.cost }}\n:::"
    )
    varied = varied.replace("fare\n", "fare\nWhat do {{ my.km }} km cost?\n")
    publish(varied)
    quiz = assign(teacher, cohort, quiz="on")
    km = int(read(ana, "/lessons/taxi/").split("What do ")[1].split()[0])
    answer(ana, "fare", str(3 * km))
    assert points(quiz, ana) == 0
    apply(teacher, preview(teacher, quiz, publish(varied.replace("2 * km", "3 * km")), "fare"))
    assert points(quiz, ana) == 1


def test_a_stale_preview_changes_nothing(teacher, quiz, ana):
    stale = preview(teacher, quiz, publish(FARE, ERROR), "fare")
    apply(teacher, preview(teacher, quiz, publish(SLIP), "fare"))
    assert "Preview it again" in apply(teacher, stale)
    assert points(quiz, ana) == 0


def test_a_regrade_waits_for_answers_that_are_being_checked(teacher, quiz, ana):
    previewed = preview(teacher, quiz, publish(FARE, ERROR), "fare")
    Attempt.objects.filter(student=ana.user).update(status="pending", credit=None, created_at=now())
    assert "still being checked" in apply(teacher, previewed)
    assert quiz.parts.get().revision.number == 1
