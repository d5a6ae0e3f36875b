"""A lesson page and a marked answer against a minimal page, all from one real server."""

import http.client
import re
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from django.conf import settings

from academy.accounts.models import User
from academy.cohorts.actions import create_cohort
from tests.benchmarks.pages import term
from tests.harness.cast import person
from tests.harness.server import Server

STUDENTS, ROUNDS = 15, 4
ANSWER = "/lessons/function-with-knobs/fare-ten/answer/"
CSRF = "c" * 32
SERVING = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.pages.baseline.settings",
    "PYTHONPATH": str(Path(__file__).parents[3]),
}


class Browser:
    """A bare client, whose own cost would otherwise flatter every ratio."""

    def __init__(self, server, student):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port)
        cookies = student.login_cookie | {settings.CSRF_COOKIE_NAME: CSRF}
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "Accept-Encoding": "gzip",
            "X-CSRFToken": CSRF,
        }

    def seconds(self, path, form=None):
        posting = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        method, headers = ("POST", self.headers | posting) if form else ("GET", self.headers)
        began = time.perf_counter()
        self.connection.request(method, path, form and urlencode(form).encode(), headers)
        response = self.connection.getresponse()
        response.read()
        assert response.status == 200, (path, response.status)
        return time.perf_counter() - began


def a_class(lessons):
    """Every lesson is set. Half of the class has done none of them, and half has done them all."""
    cohort = create_cohort(person("Lena Marsh", User.Role.TEACHER).user, "Timed")
    halves = {
        half: [person(f"Student {half} {number}", cohort=cohort) for number in range(STUDENTS)]
        for half in ("unread", "finished")
    }
    homework = term.set_weekly(cohort, lessons, late_days=None)
    term.do_all([student.user for student in halves["finished"]], homework)
    return halves


def precomputed_urls(student, lessons):
    """What a browser fetches on its first visit to each lesson, and then keeps."""
    pages = "".join(student.get(each.get_absolute_url()).text for each in lessons)
    return sorted(set(re.findall(r'data-precomputed-url="([^"]+)"', pages)))


def medians(server, halves, lessons):
    """The kinds of request take turns, so that a busy moment slows them alike."""
    times = defaultdict(list)
    browsers = [(half, Browser(server, each)) for half in halves for each in halves[half]]
    for url in precomputed_urls(halves["finished"][0], lessons):
        for _, browser in browsers:
            times["minimal"].append(browser.seconds("/minimal/"))
            times["precomputed", url].append(browser.seconds(url))
    for round in range(ROUNDS):
        for half, browser in browsers:
            for lesson in lessons:
                times["minimal"].append(browser.seconds("/minimal/"))
                times[lesson.slug, half].append(browser.seconds(lesson.get_absolute_url()))
                if half == "finished" and lesson.slug in ANSWER:
                    times["answer"].append(browser.seconds(ANSWER, {"answer": 20 + round}))
                    times["committing"].append(browser.seconds("/committing/", {"answer": 1}))
    return {name: median(each) for name, each in times.items()}


def measure():
    lessons = term.built_in_lessons()
    halves = a_class(lessons)
    with Server(settings.DATA_FOLDER, env=SERVING) as server:
        seconds = medians(server, halves, lessons)
    minimal = seconds.pop("minimal")
    costs = {name: each / minimal for name, each in seconds.items()}
    answer, committing = costs.pop("answer"), costs.pop("committing")
    precomputed = [costs.pop(name) for name in list(costs) if name[0] == "precomputed"]
    print(f"As multiples of a minimal logged-in page of {minimal * 1e3:.2f} ms (target: 4)")
    for lesson in lessons:
        print(f"  {lesson.slug:<32}", *(f"{h} {costs[lesson.slug, h]:.2f} " for h in halves))
    print(
        f"  {'precomputed data, fetched once':<32} {min(precomputed):.2f} to {max(precomputed):.2f}"
    )
    print(f"  {'marking an answer':<32} {answer:.2f}")
    print(f"  {'the minimal page, with a commit':<32} {committing:.2f}", flush=True)
    return {"lesson_cost": round(max(costs.values()), 2), "answer_cost": round(answer, 2)}
