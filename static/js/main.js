// Every page's start: mount its widgets, and give htmx the site's manners.
import { isPoll, watchPolls } from "./polls.js";
import { UNREACHED, csrfToken, loginLink } from "./requests.js";
import { clearToast, toast } from "./toast.js";

const mounted = new WeakSet();

async function precomputedFor({ dataset }) {
  if (!dataset.precomputedUrl) return dataset.precomputed && JSON.parse(dataset.precomputed);
  const reply = await fetch(dataset.precomputedUrl);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

export function mountWidgets(within = document) {
  for (const element of within.querySelectorAll("[data-widget]")) {
    if (mounted.has(element)) continue;
    mounted.add(element);
    Promise.all([import(`./widgets/${element.dataset.widget}.js`), precomputedFor(element)]).then(
      ([widget, precomputed]) => widget.default(element, precomputed),
      () => toast("Part of this page did not load. Check your connection, then reload."),
    );
  }
}

// Polls and background saves try again by themselves, so their failures are not news.
function isQuiet(element) {
  return element.closest("[data-quiet]") || isPoll(element);
}

function explainFailure({ detail: { elt, xhr } }) {
  if (xhr.status === 401) {
    toast("You have been logged out.", loginLink(location.pathname + location.search));
  } else if (isQuiet(elt)) {
    return;
  } else if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) {
    toast(xhr.responseText);
  } else {
    toast(UNREACHED);
  }
}

document.addEventListener("htmx:load", () => mountWidgets());
document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
});
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, explainFailure);
}
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && !isQuiet(detail.elt)) clearToast();
});

// On slow Wi-Fi people press twice, which would join twice or make two cohorts.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (form.hasAttribute("aria-busy") || (question && !confirm(question))) {
    event.preventDefault();
    return;
  }
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), 8000);
});

// Some browsers keep a page for Back despite no-store, and its reader may have logged out since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.replaceChildren();
  location.reload();
});

// A refused form comes back as a new page, and a screen reader would start again at its top.
document.querySelector('form[method="post"] [aria-invalid="true"]')?.focus();

watchPolls();
mountWidgets();
