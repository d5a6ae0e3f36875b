// The 2-4-6 task. The server draws each stage; this takes the student on to the next.
import { announce } from "../lesson/controls.js";

export default function mount(block) {
  block.addEventListener("htmx:afterSwap", () => {
    const next = block.querySelector("[data-next]");
    next.focus();
    if (next.matches("input")) announce(block, block.querySelector(".triples-tests li:last-child").textContent);
  });
}
