// Keeps each slider and its number together, and asks for a run as they move.
import { announce } from "../lesson/controls.js";
import { plainDecimal } from "../numbers.js";

const TYPING_PAUSE = 400;
// Putting new figures in takes a phone several frames, so a drag asks for them only as it rests.
const DRAG_PAUSE = 100;
// Each request supersedes the last, so a run gets this long to show itself first.
const PATIENCE = 500;

export default function mount(lab) {
  const form = lab.querySelector("form");
  const code = lab.querySelector("[data-code]");
  let changed = false;
  let sending = false;
  let sentAt = -Infinity;
  let timer;
  let pausing = null;
  let arriving = Boolean(location.search); // From a preset or a link to one run.
  let codeQuery = location.search;

  function send() {
    clearTimeout(timer);
    if (!changed || sending) return;
    const wait = lab.dataset.state === "waiting" ? sentAt + PATIENCE - performance.now() : 0;
    if (wait > 0) {
      timer = setTimeout(send, wait);
      return;
    }
    changed = false;
    sending = true;
    sentAt = performance.now();
    htmx.trigger(form, "lab:run");
  }

  function request() {
    clearTimeout(pausing);
    pausing = null;
    changed = true;
    send();
  }

  function requestAfter(pause) {
    clearTimeout(pausing);
    pausing = setTimeout(request, pause);
  }

  // On a phone the controls float over the page, and at its top they hide the first figure.
  function uncover() {
    const results = lab.querySelector("#lab-results");
    const picture = (results.querySelector(".figure-picture") ?? results).getBoundingClientRect();
    const tray = form.getBoundingClientRect();
    const hidden = tray.right > picture.left ? picture.bottom - tray.top : 0;
    if (hidden > 0) scrollBy({ top: Math.min(hidden, picture.top) });
  }

  function showPreset() {
    const preset = document.querySelector(".lab-presets [aria-current]");
    const row = preset?.parentElement;
    row?.scrollBy({ left: preset.getBoundingClientRect().left - (row.clientWidth - preset.offsetWidth) / 2 });
  }

  function showStatus() {
    const { state, parameter } = lab.querySelector("#lab-status [data-state]").dataset;
    lab.dataset.state = state;
    for (const field of form.querySelectorAll("[type=text]")) {
      field.setAttribute("aria-invalid", field.name === parameter);
      // The address holds each number as the server read it.
      if (state === "done" && !changed && !pausing && field === document.activeElement) {
        const read = new URLSearchParams(location.search).get(field.name);
        field.nextElementSibling.value = read ?? field.dataset.default;
      }
    }
  }

  function news() {
    if (lab.dataset.state === "waiting") return "Running.";
    if (lab.dataset.state !== "done") return lab.querySelector("#lab-status").textContent;
    return `Done. ${lab.querySelector("#lab-results > .warn, #lab-first .figure-data p").textContent}`;
  }

  function refreshCode() {
    if (!code.open || codeQuery === location.search) return;
    codeQuery = location.search;
    htmx.ajax("GET", code.dataset.code + codeQuery, { source: code, target: code.lastElementChild });
  }

  form.addEventListener("input", ({ target }) => {
    const [number, slider] = target.closest(".lab-control").querySelectorAll("input");
    document.querySelector(".lab-presets [aria-current]")?.removeAttribute("aria-current");
    if (target === slider) {
      if (!pausing) uncover();
      number.value = slider.value;
      requestAfter(DRAG_PAUSE);
    } else if (number.value) {
      const value = plainDecimal(number.value);
      if (!Number.isNaN(value)) slider.value = value;
      requestAfter(TYPING_PAUSE);
    }
  });
  form.addEventListener("change", () => pausing && request());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    request();
  });
  lab.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig.elt === form) {
      sending = false;
      // The figures on show belong to other settings, so offer Run.
      if (!detail.successful) lab.dataset.state = "stopped";
    }
    // htmx is not done with this request until the event has passed.
    if (changed) setTimeout(send);
  });
  lab.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "lab-status") return;
    showStatus();
    announce(lab, news());
    if (lab.dataset.state === "done") {
      refreshCode();
      if (arriving || form.contains(document.activeElement)) uncover();
      arriving = false;
    }
    if (changed) setTimeout(send);
  });
  code.addEventListener("toggle", refreshCode);
  showStatus();
  showPreset();
  if (arriving) uncover();
  arriving &&= lab.dataset.state !== "done";
}
