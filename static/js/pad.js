// A pad to draw a digit on, by finger, mouse or keyboard. The server prepares and reads the strokes.
import { el, say, svg } from "./dom.js";
import { patch, shape, toElement } from "./patch.js";

// As in simulations/drawings/strokes.py.
const [SIDE, MOST_STROKES, MOST_POINTS] = [255, 12, 300];
const [LEAST_MOVE, KEY_STEP] = [2, 20];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS =
  "Arrow keys move the pen. Space puts a point, joined to the last. " +
  "Enter lifts the pen. Backspace removes a stroke.";

const onPad = (value) => Math.max(0, Math.min(SIDE, Math.round(value)));

// A line to its own start makes a single point visible.
const lines = (strokes) =>
  strokes.map((stroke) => shape("path.pad-ink", { d: `M${stroke.slice(0, 2)}L${stroke}` }));

/** Every other point, and the last. */
const thinned = (stroke) => stroke.filter((_, k) => k % 4 < 2 || k >= stroke.length - 2);

/** Strokes that are only to be looked at. */
export const drawing = (strokes, label) =>
  toElement(
    shape(
      "svg.pad-drawing",
      { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", "aria-label": label },
      lines(strokes),
    ),
  );

/** 64 pixels, from 0 to 16. One below zero takes another colour. */
export const pictureShape = (pixels, label) =>
  shape(
    "svg.pad-picture",
    { viewBox: "0 0 8 8", role: "img", "aria-label": label },
    pixels.map((ink, k) => {
      const place = { x: k % 8, y: Math.floor(k / 8), width: 1, height: 1 };
      return ink
        ? shape(ink < 0 ? "rect.minus" : "rect", { ...place, "fill-opacity": Math.abs(ink) / 16 })
        : null;
    }),
  );

export const picture = (pixels, label) => toElement(pictureShape(pixels, label));

/**
 * `changed(strokes)` is called after each stroke, each point put by keyboard, Undo and Clear.
 * Gives `{node, strokes(), set(strokes)}`. Each stroke is `[x, y, x, y, …]`.
 */
export function drawingPad(changed, label = "Drawing pad") {
  let [strokes, pen, joined, pointer] = [[], [128, 48], false, null];
  const ink = svg("g");
  const cursor = svg("circle.pad-cursor", { r: 7 });
  const sheet = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" }, ink, cursor);
  const voice = el("p.visually-hidden", { role: "status" });
  const surface = el(
    "div.pad-surface",
    { tabindex: 0, role: "application", "aria-label": `${label}. ${KEYS}` },
    sheet,
    el("span.pad-prompt", { "aria-hidden": "true" }, "Draw here"),
  );
  const copy = () => strokes.map((stroke) => [...stroke]);

  function paint() {
    patch(ink, lines(strokes));
    cursor.setAttribute("transform", `translate(${pen})`);
    surface.classList.toggle("is-empty", !strokes.length);
  }

  function set(given) {
    [strokes, joined, pointer] = [given.map((stroke) => [...stroke]), false, null];
    paint();
  }

  function replace(given) {
    set(given);
    changed(copy());
  }

  /** Past the limits, the oldest stroke goes, and the longest loses detail. */
  function put(point, join) {
    if (join) strokes.at(-1).push(...point);
    else strokes = [...strokes, [...point]].slice(-MOST_STROKES);
    if (strokes.flat().length > 2 * MOST_POINTS) {
      const longest = strokes.reduce((a, b) => (b.length > a.length ? b : a));
      strokes[strokes.indexOf(longest)] = thinned(longest);
    }
    paint();
  }

  function place({ clientX, clientY }) {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map((share) => onPad(share * SIDE));
  }

  surface.addEventListener("pointerdown", (event) => {
    if (pointer !== null || event.button) return;
    [pointer, joined] = [event.pointerId, false];
    surface.setPointerCapture(pointer);
    put(place(event), false);
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointer) return;
    const [[x, y], [lastX, lastY]] = [place(event), strokes.at(-1).slice(-2)];
    if (Math.hypot(x - lastX, y - lastY) >= LEAST_MOVE) put([x, y], true);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    surface.addEventListener(end, (event) => event.pointerId === pointer && replace(strokes));
  }
  surface.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const moved = pen.map((value, k) => value + KEY_STEP * ARROWS[event.key][k]);
      if (moved.every((value) => value === onPad(value))) pen = moved;
      const [column, row] = pen.map((value) => Math.floor(value / KEY_STEP) + 1);
      say(voice, `Column ${column}, row ${row}, of 13.`);
      paint();
    } else if (event.key === " ") {
      put(pen, joined);
      say(voice, joined ? "Line drawn." : "Stroke started.");
      joined = true;
      changed(copy());
    } else if (event.key === "Enter") {
      joined = false;
      say(voice, "Pen lifted.");
    } else if (event.key === "Backspace") replace(strokes.slice(0, -1));
    else return;
    event.preventDefault();
  });

  const button = (name, onclick) => el("button.button", { type: "button", onclick }, name);
  const node = el(
    "div.pad",
    surface,
    el(
      "div.pad-buttons",
      button("Clear", () => replace([])),
      button("Undo", () => replace(strokes.slice(0, -1))),
    ),
    el("p.pad-keys", { "aria-hidden": "true" }, KEYS),
    voice,
  );
  paint();
  return { node, strokes: copy, set };
}
