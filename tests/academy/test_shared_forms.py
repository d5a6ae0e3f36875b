"""Two pages edit one thing, and neither loses the other's change unseen."""

import html
import re
from datetime import UTC, datetime

import pytest

from academy.lti.models import Platform
from lessons.models import Path
from tests.harness import bank, coursework, datasets, exams, live, projects
from tests.harness.lessons import words

REFUSED = "Not saved yet."
DUE = datetime(2090, 6, 1, 9, 30, tzinfo=UTC)


class Tab:
    """Sends its form back as a browser would."""

    def __init__(self, person, address):
        self.person = person
        self.show(person.get(address, follow=True))

    def show(self, page):
        self.page, self.address = page, page.request["PATH_INFO"]
        (form,) = (each for each in page.text.split("<form") if re.search('name=".*seen"', each))
        self.fields = bank.fields_in(form.split("</form>")[0])

    def save(self, typed):
        sent = {k: re.sub("\r*\n", "\r\n", v) for k, v in (self.fields | typed).items()}
        page = self.person.post(self.address, sent)
        if page.status_code != 302:
            self.show(page)
        return page.status_code == 302

    @property
    def notice(self):
        return html.unescape(self.page.text.split(REFUSED)[1].split("</dl>")[0])


@pytest.fixture
def homework(teacher, cohort, ana):
    cohort.time_zone = "Asia/Tokyo"
    cohort.save()
    lesson = coursework.publish(coursework.WHY)
    homework = coursework.assign(teacher, cohort, due_at=DUE)
    coursework.answer(ana, "why", "Count the hits.")
    homework.marking = f"{homework.teachers_url}mark/{lesson.pk}/why/"
    return homework


@pytest.fixture
def pages(admin, teacher, cohort, ana, homework):
    """For each: how to reach it, a field of text, and what else to type, in an untidy way."""

    def project():
        return projects.set_project(teacher, cohort)

    def handed_in():
        projects.team_up(set_now := project(), ana)
        projects.send(ana, set_now, scored=False)
        return f"{set_now.teachers_url}mark/"

    def test():
        return exams.set_test(teacher, cohort, *exams.stock(teacher, coursework.FARE)).teachers_url

    def dataset():
        datasets.add(teacher, cohort, b"a,b\n1,2\n3,4\n")
        return f"/cohorts/{cohort.pk}/data/{cohort.datasets.get().pk}/"

    def path():
        return f"/studio/paths/{Path.objects.create(slug='p', title='P').pk}/"

    def platform():
        lms = "https://lms.example"
        urls = dict.fromkeys(("sites", "issuer", "login_url", "keys_url", "token_url"), lms)
        row = Platform.objects.create(name="LMS", client_id="1", deployments="1\n2", **urls)
        return f"/admin/lms/{row.pk}/"

    paper = coursework.paper(homework, ana)
    student = f"/cohorts/{cohort.pk}/students/{ana.user.pk}/edit/"
    return {
        "mark": (lambda: homework.marking, "comment", {"points": "1,50"}),
        "rubric": (handed_in, "comment", {"points-1": "1/2", "points-2": "4.0"}),
        "override": (lambda: f"{paper}override/", "comment", {"points": "2", "why": "Ill"}),
        "terms": (lambda: f"{homework.teachers_url}terms/", "instructions", {"quiz": "on"}),
        "test": (lambda: f"{test()}test/terms/", "instructions", {"minutes": "9 minutes"}),
        "project": (lambda: f"{project().teachers_url}terms/", "question", {}),
        "cohort": (lambda: f"/cohorts/{cohort.pk}/settings/", "name", {}),
        "data": (dataset, "about", {"meaning-0": " Arm "}),
        "site": (lambda: "/admin/settings/", "name", {}),
        "term": (lambda: "/studio/glossary/bias/edit/", "meaning", {"other_names": "a,b,"}),
        "path": (path, "summary", {}),
        "platform": (platform, "name", {"deployments": "3, 4"}),
        "student": (lambda: student, "student_id", {"email": "Ana@School.example"}),
    }


@pytest.mark.parametrize(
    "kind",
    [
        "mark",
        "rubric",
        "override",
        "terms",
        "test",
        "project",
        "cohort",
        "data",
        "site",
        "term",
        "path",
        "platform",
        "student",
    ],
)
def test_the_second_page_is_shown_the_first_ones_words_and_keeps_its_own(admin, pages, kind):
    reach, field, rest = pages[kind]
    first = Tab(admin, reach())
    second = Tab(admin, first.address)
    assert first.save(rest | {field: "<b>First</b> words"})
    assert first.save(rest | {field: "<b>First</b> words"})

    assert not second.save(rest | {field: "Second words"})
    assert "<b>First</b> words" in second.notice and "<b>First" not in second.page.text
    assert Tab(admin, first.address).fields[field] == "<b>First</b> words"
    assert second.save({})
    assert Tab(admin, first.address).fields[field] == "Second words"


def test_saving_again_keeps_a_change_to_a_field_that_was_left_alone(teacher, homework):
    first, second = (Tab(teacher, f"{homework.teachers_url}terms/") for _ in range(2))
    assert first.save({"due_at": "2090-07-02T10:00", "quiz": "on", "keep": "last"})
    assert not second.save({"instructions": "Bring\na pen."})
    assert "2090-07-02 10:00" in second.notice and "Yes" in second.notice
    assert second.save({})
    homework.refresh_from_db()
    assert (homework.due_at.month, homework.quiz, homework.keep) == (7, True, "last")
    assert homework.instructions.splitlines() == ["Bring", "a pen."]
    assert Tab(teacher, first.address).save({"title": "Nobody else is here"})


def test_a_typing_mistake_does_not_hide_another_teachers_mark(admin, teacher, ana, homework):
    theirs, mine = Tab(admin, homework.marking), Tab(teacher, homework.marking)
    assert theirs.save({"points": "3"})
    assert not mine.save({"points": "1..5"})
    assert "Points, out of 3: 3" in words(mine.page)
    assert theirs.save({"points": "3"}) and Tab(admin, mine.address).save({"points": "2"})
    assert not mine.save({"points": "1.5"})
    assert coursework.points(homework, ana) == 2


def test_an_old_page_does_not_take_back_an_extension(teacher, ana, homework):
    first, second = (Tab(teacher, coursework.paper(homework, ana)) for _ in range(2))
    for _ in range(2):
        assert first.save({"extended_to": "2090-07-02T10:00", "extra_tries": "", "why": "Ill"})
    assert not second.save({"extra_tries": "2", "why": "A bad link"})
    assert second.save({})
    now = Tab(teacher, first.address)
    assert (now.fields["extended_to"], now.fields["extra_tries"]) == ("2090-07-02T10:00", "2")
    assert now.save({"extra_tries": "3", "why": "Again"})


def test_two_people_who_type_in_papers_clash_only_on_the_same_student(teacher, cohort, ana, ben):
    test = exams.set_test(teacher, cohort, *exams.stock(teacher, coursework.FARE, coursework.WHY))
    first, second, third = (Tab(teacher, f"{test.teachers_url}test/paper-marks/") for _ in range(3))
    hers, his = (f"{each.user.pk}-points" for each in (ana, ben))
    assert first.save({hers: "1,5; 3"}) and first.save({hers: "1,5; 3"})
    assert second.save({his: "1 1"})
    assert not third.save({hers: "0 0"})
    assert "1.5 3" in third.notice and coursework.points(test, ana) == 4.5
    assert third.save({})
    assert (coursework.points(test, ana), coursework.points(test, ben)) == (0, 2)


def test_an_old_page_does_not_take_back_a_rounds_settings(teacher, cohort):
    session = live.start(cohort, "shoot")
    address = f"/live/{session.pk}/steps/{session.steps.get(kind='shoot').pk}/settings/"
    first, second = (Tab(teacher, address) for _ in range(2))
    assert first.save({"wobble": "2,5 cm"}) and first.save({"wobble": "2,5 cm"})
    assert not second.save({"arrows": "12"})
    assert second.save({})
    now = Tab(teacher, address).fields
    assert (now["wobble"], now["arrows"]) == ("2.5", "12")


def test_an_old_page_does_not_move_a_lesson_back_and_names_its_new_path(admin):
    lesson, path = coursework.publish(coursework.WHY), Path.objects.create(slug="p", title="Trees")
    first, second = (Tab(admin, f"/studio/{lesson.pk}/settings/") for _ in range(2))
    assert first.save({"path": str(path.pk)})
    assert not second.save({"slug": "renamed"})
    assert "Trees" in second.notice
    assert second.save({})
    lesson.refresh_from_db()
    assert (lesson.slug, lesson.path) == ("renamed", path)
