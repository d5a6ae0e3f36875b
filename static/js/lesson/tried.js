// Which lines of the grid have been tried. They ride in the form's field `tried`, and so are saved.
import { lineOf } from "./fares.js";

/** Notes each line that the sliders stand at. A line's place counts along each row in turn. */
export function triedLines(block, grid) {
  const form = block.querySelector("form");
  const { tried } = form.elements;
  const has = (place) => tried.value[place] === "1";

  function add(place) {
    if (has(place)) return;
    const marks = tried.value.padEnd(place, "0");
    tried.value = `${marks.slice(0, place)}1${marks.slice(place + 1)}`;
  }

  function addHere() {
    const { column, row } = lineOf(form, grid);
    add(row * grid.ws.length + column);
  }

  // Captured, so that the field is up to date before the draft reads it.
  block.addEventListener("input", addHere, { capture: true });
  addHere();
  return { has, clear: () => (tried.value = "") };
}
