// The lesson as a whole: whose page it is, how much is done, and where to resume.
import { skipFarBlocks } from "../lesson/far-blocks.js";
import { post, showProgress } from "../lesson/server.js";
import { openTermsInPlace } from "../lesson/terms.js";

const SETTLE = 2500;

export default function mount(lesson) {
  lesson.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["X-Reader"] = lesson.dataset.reader;
    detail.headers["X-Revision"] = lesson.dataset.revision;
    if ("terms" in lesson.dataset) detail.headers["X-Terms"] = lesson.dataset.terms;
  });
  lesson.addEventListener("htmx:afterRequest", ({ detail }) => {
    showProgress((name) => detail.xhr.getResponseHeader(name));
  });
  openTermsInPlace(lesson);
  skipFarBlocks(lesson);
  if (lesson.dataset.placeUrl) followReading(lesson);
}

function followReading(lesson) {
  // Found afresh each time, as the page grows after a guess.
  const places = () => [...lesson.querySelectorAll(".prose h2[id], [data-step], #the-end")];
  const passed = (place) =>
    place.getBoundingClientRect().top < innerHeight * (place.id === "the-end" ? 1 : 0.4);
  let here, kept, timer;

  function keep() {
    if (here === kept) return;
    kept = here;
    post(lesson, lesson.dataset.placeUrl, { place: here }).catch(() => (kept = null));
  }

  function look() {
    const behind = places().filter(passed);
    here = behind.at(-1)?.id ?? "main";
    const heading = behind.filter((place) => place.matches("h2")).at(-1);
    for (const link of lesson.querySelectorAll(".lesson-outline a")) {
      link.setAttribute("aria-current", link.getAttribute("href") === `#${heading?.id}`);
    }
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLE);
  }

  addEventListener("scroll", look, { passive: true });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  look();
  // Opening a lesson at its top must not forget how far the student had got.
  if (here === "main") kept = here;
}
