"""The studio's preview and imports, at the usual size and at ten times it."""

import re
import time
from statistics import median

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from academy.accounts.models import User
from academy.jobs import actions as jobs
from academy.jobs.models import Job
from lessons import library
from lessons.markup import front_matter
from tests.benchmarks.pages import bench
from tests.harness import chromium, importing
from tests.harness.cast import person
from tests.harness.server import Server
from tests.harness.studio import Desk

SCALES = (1, 10)
USUAL_ITEMS = 40
KEYSTROKES = 20
SHOWN = """word => new Promise(done => {
  const page = document.querySelector("iframe").contentDocument;
  const look = () => page.body.textContent.includes(word) ? done(performance.now() - typedAt) : setTimeout(look, 4);
  look();
})"""  # noqa: E501


def lesson(scale):
    """The first built-in lesson, repeated with other words and ids so that no cache is shared."""
    text = library.texts()["robot-with-a-bow"]
    body = text.split("\n", front_matter(text).lines)[-1]
    body = re.sub(r"(?ms)^:::\{(live|plan)\}.*?^:::$", "", body)
    copies = (
        re.sub(r"(?m)^:::\{[\w-]+\} [\w-]+", rf"\g<0>-{n}", body).replace(" the ", f" the{n} ")
        for n in range(1, scale)
    )
    return "\n".join([text, *copies]) + "\nTyped: "


def preview_seconds(desk, text):
    """From a keystroke's request to its reply, which saves the draft too."""
    held, times = "", []
    for count in range(KEYSTROKES):
        began = time.perf_counter()
        parts = desk.type(text + "x" * count, held=held).json()["parts"]
        times.append(time.perf_counter() - began)
        held = " ".join(part["key"] for part in parts)
    return median(times[1:])


def typing_seconds(browser, server, desk):
    """In Chromium, from the last key of a word until the preview shows the word."""
    context = browser.new_context()
    chromium.log_in(context, desk.person, server.url)
    page = context.new_page()
    page.goto(f"{server.url}/studio/{desk.pk}/")
    page.locator("[data-state=saved]").wait_for(timeout=120_000)
    page.evaluate("addEventListener('keydown', event => window.typedAt = event.timeStamp, true)")
    page.get_by_label("The lesson’s text").press("Control+End")
    times = []
    for count in range(7):
        page.keyboard.type(f" word{count}", delay=120)
        times.append(page.evaluate(SHOWN, f"word{count}") / 1000)
    context.close()
    return median(times)


def gift(count, salt):
    return "\n\n".join(
        f"::Q{n}:: What is {n} times {salt}? {{\n={n * salt}#Yes.\n~{n}x#No.\n~%50%near\n}}"
        for n in range(count)
    )


def moodle(count, salt):
    answers = "".join(
        f'<answer fraction="{part}"><text><![CDATA[<p>Option <b>{part}</b></p>]]></text></answer>'
        for part in (100, 50, 0)
    )
    prompts = (rf"<p>What is \({n} \times {salt}\)?</p>" for n in range(count))
    return importing.quiz(*(importing.moodle("multichoice", each, answers) for each in prompts))


def notebook(count, salt):
    cells = []
    for n in range(count // 2):
        picture = importing.png((n % 256, n // 256, salt), (640, 480))
        drawn = importing.shown({"image/png": importing.encoded(picture)})
        cells.append(importing.prose(f"## Step {n}\n\nThe loss is $x^{{{salt}}} + {n}$. " * 3))
        cells.append(importing.code(f"plot({n})\n" * 8, importing.printed(f"{n}\n" * 5), drawn))
    return importing.notebook(*cells)


def import_seconds(bench, admin, write, count):
    files = [write(count, salt).encode() for salt in (2, 3, 4)]

    def upload():
        page = admin.post("/studio/import/", {"file": SimpleUploadedFile("a.txt", files.pop())})
        jobs.run(Job.objects.values_list("pk", flat=True).latest("pk"))
        assert admin.get(page.url).url.endswith("/imported/")

    return bench.timed(upload)


def measure():
    admin = person("Ada Quill", User.Role.ADMIN)
    desks = {scale: Desk.new(admin) for scale in SCALES}
    seconds = {"preview": {n: preview_seconds(desks[n], lesson(n)) for n in SCALES}}
    with Server(settings.DATA_FOLDER) as server, chromium.launch() as browser:
        seconds["typing"] = {n: typing_seconds(browser, server, desks[n]) for n in SCALES}
    for write in (gift, moodle, notebook):
        seconds[f"import_{write.__name__}"] = {
            n: import_seconds(bench, admin, write, USUAL_ITEMS * n) for n in SCALES
        }
    print(f"The studio, with one lesson's text or {USUAL_ITEMS} questions or cells, and ten times")
    found = {}
    for name, times in seconds.items():
        found |= bench.growth(name, times) | {f"{name}_usual_seconds": round(times[1], 3)}
    return found
