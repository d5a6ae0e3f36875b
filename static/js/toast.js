// One message at the foot of the screen, which stays until it is dismissed or outdated.
import { el } from "./dom.js";
import { loginLink } from "./requests.js";

function show(...notice) {
  document.querySelector(".toast").replaceChildren(...notice);
  document.documentElement.classList.toggle("has-toast", notice.length > 0);
}

const shownText = () => document.querySelector(".toast > *")?.dataset.text;

export function toast(text, link) {
  if (shownText() === text) return;
  const onward = link && el("a.button.button-small", { href: link.href }, link.label);
  const dismiss = el("button.button.button-small.button-quiet", { onclick: clearToast }, "Dismiss");
  show(el(".notice.warn", { "data-text": text }, el("span", text), onward, dismiss));
}

export function clearToast() {
  show();
}

/** Clear it, unless another message has taken its place. */
export function withdrawToast(text) {
  if (shownText() === text) clearToast();
}

/** Tell of what `postBody` threw. */
export const toastFailure = ({ status, message }) => toast(message, status === 401 ? loginLink() : null);
