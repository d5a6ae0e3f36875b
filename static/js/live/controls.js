// The buttons that pace the room. The server says which there are.

import { el, redraw } from "../dom.js";
import { postHeaders, UNREACHED } from "../requests.js";
import { clearToast, toast } from "../toast.js";

export async function post(address, fields) {
  try {
    const response = await fetch(address, { method: "POST", headers: postHeaders(), body: new URLSearchParams(fields) });
    if (response.ok) return clearToast();
    toast(response.headers.get("Content-Type").startsWith("text/plain") ? await response.text() : UNREACHED);
  } catch {
    toast(UNREACHED);
  }
}

export function controls(page) {
  const bar = page.querySelector("[data-controls]");
  let [step, offered] = [null, []];

  function press(name) {
    const { label, confirm: question } = offered.find((control) => control.name === name);
    const seen = `${step} ${label}`;
    if (!question || confirm(question)) post(page.dataset.command, { do: name, seen });
  }

  const button = ([name, label, primary]) =>
    el(primary ? "button.button.button-primary" : "button.button", { type: "button", name, onclick: () => press(name) }, label);

  function update(room) {
    const focused = bar.contains(document.activeElement) && document.activeElement;
    const sameStep = step === room.step.id;
    [step, offered] = [room.step.id, room.controls ?? []];
    // Without `confirm`, which comes and goes as students shoot and must not replace a button.
    redraw(bar, offered.map(({ name, label, primary }) => [name, label, primary]), (all) => all.map(button));
    if (!focused || focused.isConnected) return;
    ((sameStep && bar.children.namedItem(focused.name)) || bar.firstChild)?.focus();
  }

  return { update, advance: () => bar.querySelector(".button-primary")?.click() };
}
