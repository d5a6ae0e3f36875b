"""Whether a lesson shifts as it loads on a slow connection, and how smoothly sliders move."""

from itertools import product

from django.conf import settings

from academy.accounts.models import User
from academy.cohorts.actions import create_cohort
from lessons import queries
from lessons.blocks.base import Question
from tests.harness import chromium, lessons, live
from tests.harness.cast import person
from tests.harness.server import Server

SLOW_3G = {"offline": False, "latency": 400, "downloadThroughput": 50e3, "uploadThroughput": 50e3}
CPU_SLOWED = 4
FRAMES = 60
# A shift counts only where it is in view, and a student may resume anywhere in a lesson.
WHOLE_LESSON = 30_000
PLAYED = {
    "range": [{"do": "ten", "direction": 1, "tension": 1}],
    "curtain": [{"do": "ten", "direction": 1, "tension": 1}, {"do": "lift"}],
    "triples": [{"do": "test", "a": 1, "b": 2, "c": 3}, {"do": "guess", "guess": "Up"}],
    "champions": [{"scene": 1}],
    "coach": [{"said": "psn"}],
    "landscape": [{"w": 2, "b": 2, "searched": "yes"}],
    "downhill": [{"rate": 3, "frame": 69}],
}
SHIFTS = """new Promise(done => {
  const shifts = [];
  const watch = new PerformanceObserver(list => shifts.push(...list.getEntries()));
  watch.observe({ type: "layout-shift", buffered: true });
  const name = ({ node }) => (node?.closest ? node : node?.parentElement)?.closest("[id]")?.id;
  requestAnimationFrame(() => requestAnimationFrame(() => done(
    [...shifts, ...watch.takeRecords()].map(shift => [shift.value, shift.sources.map(name)]))));
})"""
# One notch or more in every frame, there and back, as under a finger that never rests.
FRAME_RATE = """async (slider, frames) => {
  const frame = () => new Promise(requestAnimationFrame);
  const stride = Math.ceil((slider.max - slider.min) / slider.step / 30);
  let way = 1;
  const began = await frame();
  let now;
  for (let n = 0; n < frames; n++) {
    if (slider.value === slider.max) way = -1;
    if (slider.value === slider.min) way = 1;
    slider.value = slider.valueAsNumber + way * stride * slider.step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    now = await frame();
  }
  return 1000 * frames / (now - began);
}"""


def open_page(browser, server, student, viewport, **options):
    context = browser.new_context(base_url=server.url, viewport=viewport, **options)
    context.set_default_timeout(120_000)
    chromium.log_in(context, student, server.url)
    page = context.new_page()
    return page, context.new_cdp_session(page)


def work_through(student, lesson):
    """So that the page comes back with arrows, settings and verdicts to show."""
    for block in queries.document_of(lesson.current).blocks.values():
        for form in PLAYED.get(block.kind, ()):
            student.htmx(f"{lesson.get_absolute_url()}{block.id}/state/", form)
        if isinstance(block, Question) and not block.deferred:
            lessons.answer(student, lesson.slug, block.id, next(block.examples()).text)


def room_at(step, teacher):
    """A student, and the address of a live session that stands at this step."""
    cohort = create_cohort(teacher.user, f"At {step}")
    student, session = person(f"Sam {step}", cohort=cohort), live.start(cohort, step)
    live.press(teacher, session, "next")
    return student, f"/live/{session.pk}/"


def layout_shifts(browser, server, students, lesson):
    """Each student's, on each screen. The pages load side by side, each on a line of its own."""
    pages = []
    for student, screen in product(students, (chromium.PHONE, chromium.LAPTOP)):
        page, device = open_page(browser, server, student, screen | {"height": WHOLE_LESSON})
        device.send("Network.enable")
        device.send("Network.emulateNetworkConditions", SLOW_3G)
        page.goto(lesson.get_absolute_url(), wait_until="commit")
        pages.append(page)
    for page in pages:
        page.wait_for_load_state("networkidle")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), lesson.slug
        shifts = page.evaluate(SHIFTS)
        for value, places in shifts:
            print(f"  {lesson.slug}, {page.viewport_size['width']} px: {value:.2g} in {places}")
        page.context.close()
        yield sum(value for value, _ in shifts)


def frame_rates(browser, server, student, path):
    page, device = open_page(browser, server, student, chromium.PHONE, device_scale_factor=2)
    page.goto(path, wait_until="networkidle")
    device.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
    rates = {}
    for slider in page.get_by_role("slider").all():
        slider.scroll_into_view_if_needed()
        name = slider.evaluate("s => s.id || s.ariaLabel || s.labels[0].textContent")
        # The better of two drags: the machine's other work can only take frames away.
        rates[name] = max(slider.evaluate(FRAME_RATE, FRAMES) for _ in range(2))
    page.context.close()
    if slowest := min(rates, key=rates.get, default=None):
        print(f"  {rates[slowest]:5.1f} frames a second: {slowest}, at {path}", flush=True)
    return list(rates.values())


def measure():
    teacher = person("Selma Stone", User.Role.TEACHER)
    cohort = create_cohort(teacher.user, "Smooth")
    new, back = person("Nia New", cohort=cohort), person("Bo Back", cohort=cohort)
    course = [lesson for lesson in queries.published().values() if lesson.built_in_id]
    for lesson in course:
        work_through(back, lesson)
    rooms = [room_at(step, teacher) for step in ("shoot", "fit")]
    with Server(settings.DATA_FOLDER) as server, chromium.launch() as browser:
        print("Lessons on slow 3G, new and half done, on a phone and a laptop (target: no shift)")
        shift = max(max(layout_shifts(browser, server, (new, back), each)) for each in course)
        print(f"  the worst cumulative layout shift is {shift:.2g}", flush=True)
        print(f"The slowest slider of each page, with the CPU slowed {CPU_SLOWED}× (target: 60)")
        rates = []
        for path in [*(lesson.get_absolute_url() for lesson in course), "/lab/bow/"]:
            rates += frame_rates(browser, server, back, path)
        for student, path in rooms:
            found = frame_rates(browser, server, student, path)
            assert found, f"No slider at {path}"
            rates += found
    return {"layout_shift": shift, "slider_fps": round(min(rates), 1)}
