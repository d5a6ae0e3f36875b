// Keeps a form's fields. Each change goes to this device at once and to the server a moment
// later; the device's copy, which is filed under its reader, is dropped when the server has it.
import { onDevice } from "../device.js";
import { el } from "../dom.js";
import { post, readerOf } from "../lesson/server.js";
import { loginLink } from "../requests.js";

const PAUSE = 600;
const RETRY = 4000;
const KEPT = "Not saved yet, but kept on this device.";

function restore(form, fields) {
  const saved = new URLSearchParams(fields);
  const named = [...form.elements].filter((field) => field.name && field.type !== "submit");
  for (const field of named) {
    if (["radio", "checkbox"].includes(field.type)) {
      field.checked = saved.getAll(field.name).includes(field.value);
    } else if (saved.has(field.name)) {
      field.value = saved.get(field.name);
    }
  }
  for (const field of named) field.dispatchEvent(new Event("input", { bubbles: true }));
}

export default function mount(form) {
  if (!readerOf(form)) return;
  const url = form.dataset.draftUrl;
  const key = `draft:${readerOf(form)}:${url}`;
  const status = form.querySelector(".draft-status");
  let unsent = null;
  let kept = false;
  let sending = false;
  let timer;

  function say(state, text, link) {
    if (status.textContent.startsWith(text)) return;
    // Only trouble is worth interrupting a screen reader for.
    status.setAttribute("aria-live", state === "unsaved" ? "polite" : "off");
    status.dataset.state = state;
    status.textContent = `${text} `;
    if (link) status.append(el("a", { href: link.href }, link.label));
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(send, wait);
  }

  function explain({ status: code, message }) {
    const fate = kept ? KEPT : "Not saved yet. Keep this page open.";
    if (code === 401) say("unsaved", `You are logged out. ${fate}`, loginLink());
    else if ([400, 409, 413].includes(code)) say("unsaved", `Not saved. ${message}`);
    else say("unsaved", `${fate} Trying again…`);
    if (![400, 413].includes(code)) later(RETRY);
  }

  async function send() {
    if (!unsent || sending) return;
    const draft = unsent;
    sending = true;
    try {
      await post(form, url, draft.fields, { "X-Draft-Stamp": draft.stamp });
      if (unsent !== draft) return later(0);
      unsent = null;
      onDevice((storage) => storage.getItem(key) === JSON.stringify(draft) && storage.removeItem(key));
      say("saved", "Saved");
    } catch (failure) {
      explain(failure);
    } finally {
      sending = false;
    }
  }

  const current = () => String(new URLSearchParams(new FormData(form)));

  function changed() {
    if (form.querySelector("fieldset:disabled")) return;
    unsent = { fields: current(), stamp: Date.now() };
    kept = onDevice((storage) => {
      storage.setItem(key, JSON.stringify(unsent));
      return true;
    });
    if (status.dataset.state !== "unsaved") say("saving", "Saving…");
    later(PAUSE);
  }

  const left = onDevice((storage) => JSON.parse(storage.getItem(key)));
  // Only the focused field: an editor that has replaced its textarea differs from its default too.
  const field = document.activeElement;
  const typedWhileLoading = field.form === form && field.defaultValue !== undefined && field.value !== field.defaultValue;
  form.addEventListener("input", changed);
  addEventListener("online", send);
  addEventListener("pagehide", send);
  document.addEventListener("visibilitychange", send);
  if (typedWhileLoading) changed();
  else if (left?.stamp > Number(form.dataset.draftStamp || 0)) restore(form, left.fields);
  else if (left?.stamp) onDevice((storage) => storage.removeItem(key));
}
