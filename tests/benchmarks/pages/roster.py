"""A roster's way in, over HTTP and with its jobs: upload, preview, confirm."""

import time
from itertools import count

from django.core.files.uploadedfile import SimpleUploadedFile

from academy.accounts.models import User
from academy.cohorts.actions import create_cohort
from academy.jobs import actions as jobs
from academy.jobs.models import Job
from tests.benchmarks.pages import bench
from tests.harness import rosters
from tests.harness.cast import person

GIVEN = ["Zoë", "José María", "Thị Thu", "Siobhán", "Sam", "Pieter", "Оксана"]
FAMILY = ["Abara", "Álvarez Peña", "Nguyễn", "O'Rourke", "Tolliver", "van der Meulen"]
_numbers = count(1)


def rows_of(size):
    return [["Last name", "First name", "Student ID", "Email", "Section"]] + [
        [FAMILY[n % 6], GIVEN[n % 7], f"R{n:07}", f"roster{n}@example.edu", f"Lab {n % 9}"]
        for n in (next(_numbers) for _ in range(size))
    ]


def as_csv(rows):
    return "\r\n".join(map(",".join, rows)).encode()


def seconds_to_import(teacher, cohort, data):
    def post(path, form):
        """This process stands in for the worker, so the time includes the job's."""
        reply = teacher.post(path, form)
        for job in Job.objects.filter(cohort=cohort, state=Job.State.WAITING):
            jobs.run(job.pk)
        return teacher.get(reply.url, follow=True)

    began = time.perf_counter()
    page = post(f"/cohorts/{cohort.pk}/students/import/", {"file": SimpleUploadedFile("r", data)})
    assert "Roster imported" in post(page.request["PATH_INFO"], {}).text
    return time.perf_counter() - began


def measure():
    teacher = person("Rosa Lister", User.Role.TEACHER)
    seconds = {"import": {}, "import_again": {}, "import_xlsx": {}}
    for size in bench.SIZES:
        runs = []
        for _ in range(2):
            first, second = (create_cohort(teacher.user, "Imported") for _ in range(2))
            text, book = as_csv(rows_of(size)), rosters.workbook(*rows_of(size))
            files = [(first, text), (first, text), (second, book)]
            runs.append([seconds_to_import(teacher, *file) for file in files])
            assert first.students().count() == second.students().count() == size
        for by_size, times in zip(seconds.values(), zip(*runs, strict=True), strict=True):
            by_size[size] = min(times)
    return {k: v for name, times in seconds.items() for k, v in bench.growth(name, times).items()}
