import re

from django.utils.timezone import now

from academy.live.models import Session
from tests.harness import live


def test_a_stranger_is_asked_for_a_code(db, client):
    assert "Class code" in client.get("/").text


def test_a_new_teacher_is_led_to_a_cohort_and_its_code(teacher):
    assert "Create your first cohort" in teacher.get("/").text
    page = teacher.post("/cohorts/new/", {"name": "Year 9", "time_zone": "UTC"}, follow=True)
    assert "Nobody has joined yet" in page.text
    assert all(step in teacher.get("/").text for step in ("Start a live", "Show the join code"))


def test_a_lone_admin_is_told_to_invite_a_teacher(admin):
    assert "Invite a teacher" in admin.get("/").text


def test_only_its_teachers_and_admins_see_a_cohort(cohort, teacher, admin, other_teacher, ana):
    address = f"/cohorts/{cohort.pk}/"
    assert [person.get(address).status_code for person in (teacher, admin)] == [200, 200]
    for person in (other_teacher, ana):
        assert "a cohort that you are not in" in person.get(address).text
        assert person.post(f"{address}code/", {"change": "close"}).status_code == 404


def test_a_student_cannot_create_a_cohort(ana):
    assert ana.post("/cohorts/new/", {"name": "Mine"}).status_code == 403


def test_no_lesson_is_offered_while_the_class_is_live(cohort, ana, outsider):
    first_lesson = re.search(r'href="/lessons/[\w-]+/', ana.get("/").text)[0]
    session = live.start(cohort)
    assert "Take your seat" in ana.get("/").text
    assert first_lesson not in ana.get("/").text
    assert first_lesson in outsider.get("/").text
    Session.objects.filter(pk=session.pk).update(ended_at=now())
    assert first_lesson in ana.get("/").text
