// A name as a strip of letters. Choosing one shows the chances that the model gave at that place.
import { say } from "../dom.js";
import { patch, shape } from "../patch.js";
import { announce, label } from "../lesson/controls.js";
import { chart, score } from "../lesson/explorer.js";
import { poster } from "../lesson/server.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz."];
const spoken = (letter) => (letter === "." ? "the end" : letter);
const percent = (chance) => (chance < 1 ? "under 1%" : `${Math.round(chance)}%`);

function paint(plot, { letter, chances }) {
  const { em, width, height } = plot;
  const [column, floor] = [width / LETTERS.length, height - 1.4 * em];
  const top = Math.max(30, ...chances);
  const y = (chance) => floor - ((floor - 1.3 * em) * chance) / top;
  const x = (place) => (place + 0.5) * column;
  const real = (each) => (each === letter ? ".real" : "");
  const at = chances.indexOf(Math.max(...chances));
  const within = Math.min(width - 1.3 * em, Math.max(1.3 * em, x(at)));
  return [
    shape("path.axis", { d: `M0,${floor}H${width}` }),
    LETTERS.map((each, place) => [
      shape(`rect.bar${real(each)}`, {
        x: x(place) - 0.4 * column,
        y: y(chances[place]),
        width: 0.8 * column,
        height: floor - y(chances[place]),
      }),
      plot.text(`.tick.middle${real(each)}`, x(place), height - 0.3 * em, each),
    ]),
    plot.text(".tick.middle", within, y(chances[at]) - 0.3 * em, percent(chances[at])),
  ];
}

function caption({ strip, size }, chosen) {
  const before = strip.slice(0, chosen).map((each) => each.letter);
  const context = size ? [..."....", ...before].slice(-size).join("") : "";
  const { letter, chances } = strip[chosen];
  const best = LETTERS[chances.indexOf(Math.max(...chances))];
  const where = size ? `After “${context}”` : "With no context";
  const other = best === letter ? "That is its best guess." : `Its best guess is ${spoken(best)}.`;
  return `${where}, it gives ${spoken(letter)} ${percent(chances[LETTERS.indexOf(letter)])}. ${other}`;
}

export default function mount(block) {
  const form = block.querySelector("form");
  const [strip, names] = [".letters-strip", ".letters-names"].map((it) => block.querySelector(it));
  const stops = JSON.parse(block.dataset.stops);
  const plot = chart(block, "chances", paint);
  let state = JSON.parse(block.dataset.state);
  let chosen = 2;

  function tile({ letter, note }, place) {
    const isContext = place < chosen && place >= chosen - state.size;
    return shape(
      isContext ? "button.is-context" : "button",
      { type: "button", value: place, "aria-pressed": String(place === chosen) },
      shape("b", letter),
      letter === "." && shape("span.visually-hidden", "the end"),
      " ",
      shape("small", note),
    );
  }

  const listed = ([name, copied]) =>
    shape(copied ? "li.is-copy" : "li", name, copied && shape("span.visually-hidden", " (a copy)"));

  function choose(place) {
    chosen = Math.min(place, state.strip.length - 1);
    patch(strip, state.strip.map(tile));
    const words = caption(state, chosen);
    say(block.querySelector(".letters-caption"), words);
    plot.show(state.strip[chosen], `A bar for each letter’s chance. ${words}`);
    return words;
  }

  function show() {
    // A slow reply may come after the student has moved on to a letter.
    const hadFocus = strip.contains(document.activeElement);
    choose(chosen);
    if (hadFocus && !strip.contains(document.activeElement)) strip.lastElementChild.focus();
    if (names) patch(names, state.names.map(listed));
    const invented = (state.names ?? []).map(([name]) => name).join(", ");
    return `${score(block, ...state.score)} ${invented}`;
  }

  function showStops() {
    for (const name in stops) label(form.elements[name], stops[name][form.elements[name].value]);
  }

  const post = poster(block, (reply) => {
    state = reply;
    announce(block, show());
  });
  const send = (press) => post({ ...Object.fromEntries(new FormData(form)), ...press });

  form.addEventListener("input", ({ target }) => {
    if (target.name === "name") chosen = Math.max(0, target.value.length - 1);
    showStops();
    send();
  });
  strip.addEventListener("click", ({ target }) => {
    const place = target.closest("button")?.value;
    if (place) announce(block, choose(Number(place)));
  });
  form.elements.again?.addEventListener("click", () => send({ do: "again" }));
  showStops();
  show();
  // On a slow network, a student can start before this script arrives.
  if ([...new FormData(form)].some(([name, value]) => value !== String(state[name]))) send();
}
