// What the hands-on blocks share: dragging, sliders that show their value, and a voice.
import { say } from "../dom.js";

const SETTLE = 700;
const speaking = new WeakMap();

/** Call `move(event, grip)` during a drag that starts on a `selector`, even if that is redrawn. */
export function drag(area, selector, move) {
  let grip = null;
  // Safari and Chrome ignore touch-action on the parts of an SVG.
  area.addEventListener("touchstart", (event) => grip && event.preventDefault(), { passive: false });
  area.addEventListener("pointerdown", (event) => {
    grip = event.target.closest(selector);
    if (!grip) return;
    event.preventDefault();
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => area.hasPointerCapture(event.pointerId) && move(event, grip));
}

/** Move a slider as a hand would, so that whatever listens to it hears. */
export function slide(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function label(input, text) {
  if (input.getAttribute("aria-valuetext") === text) return;
  input.setAttribute("aria-valuetext", text);
  say(input.closest(".knob").querySelector(".knob-value"), text);
}

/** Tell a screen reader the last of these, once the block has come to rest. */
export function announce(block, words) {
  clearTimeout(speaking.get(block));
  const speak = () => block.ariaBusy === "true" || say(block.querySelector("[data-voice]"), words);
  speaking.set(block, setTimeout(speak, SETTLE));
}
