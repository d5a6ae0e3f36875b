// Sketch the curve that you expect for each arm.

import { el, redraw, say } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { missAxes, sketchLine } from "./curves.js";
import { answerer } from "../../engine/answering.js";
import { turnout } from "../../draw/parts.js";
import { armBadge } from "./pool.js";
import { plainDecimal } from "../../../numbers.js";
import { Plot } from "../../../plot.js";

const STORY = "Every bow pulls to one side, and every arrow wobbles. A first shot misses by about 13\u00a0cm.";

function paint(plot, { step, mine, active, crowd }) {
  return [
    missAxes(plot, step.arrows, step.top),
    step.arms.map((arm, i) => shape(`g.arm-${arm.feedback}`, [
      crowd?.all.map((sketch) => sketchLine(plot, ".sketch", step.knots, sketch[i])) ?? [],
      crowd?.bold && sketchLine(plot, ".curve", step.knots, crowd.bold[i]),
      mine && sketchLine(plot, i === active ? ".curve" : ".sketch.bold", step.knots, mine[i]),
      i === active ? step.knots.map((n, k) => plot.mark(".point", i, plot.x(n), plot.y(mine[i][k]), 0.5 * plot.em)) : [],
    ])),
    !mine && !crowd && plot.text(".query.middle", plot.x((1 + step.arrows) / 2), plot.y(step.top * 0.4), "?"),
  ];
}

const frameOf = ({ arms, arrows, top, knots }) => ({ arms, arrows, top, knots });

export function phone(root, step, link) {
  const host = el(".predict-pad");
  const plot = new Plot(host, paint);
  const saved = answerer(link, step);
  const tabs = el(".predict-tabs", { role: "group", "aria-label": "Which group you are drawing" });
  const numbers = el(".predict-numbers");
  const button = el("button.button.button-primary", { type: "button", onclick: proceed });
  const hands = el("fieldset.live-hands", tabs, host, button,
    el("details", el("summary", "Enter numbers instead"), numbers));
  let mine = step.arms.map(() => step.knots.map(() => step.start));
  // What was typed and is no plain decimal, such as 7 1/2, goes to the server to be read.
  const texts = step.arms.map(() => step.knots.map(() => null));
  let [active, touched, seen, last] = [0, false, false, null];

  function set(k, value, text = null) {
    mine[active][k] = Math.round(Math.max(0, Math.min(step.top, value)) * 10) / 10;
    texts[active][k] = text;
    touched = true;
    saved.changed();
  }

  function choose(arm) {
    active = arm;
    seen ||= arm === 1;
    draw();
  }

  function proceed() {
    const sketches = mine.map((sketch, i) => sketch.map((value, k) => texts[i][k] ?? value));
    if (seen) saved.send(sketches, "Sent. You can still change it.");
    else choose(1);
  }

  function trace(event) {
    if (!event.buttons || hands.disabled) return void (last = null);
    const [n, miss] = plot.under(event);
    const gaps = step.knots.map((knot) => Math.abs(knot - n));
    // A knot that the finger has just crossed keeps the height at which it was crossed.
    const crossed = last ? step.knots.flatMap((knot, k) => ((knot - last.n) * (knot - n) < 0 ? [k] : [])) : [];
    crossed.forEach((k) => set(k, last.miss + ((miss - last.miss) * (step.knots[k] - last.n)) / (n - last.n)));
    const done = new Set([...(last?.done ?? []), ...crossed]);
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (!done.has(nearest) || gaps[nearest] < step.arrows / 30) set(nearest, miss);
    last = { n, miss, done };
    draw();
  }

  function draw() {
    plot.show({ step: frameOf(step), mine, active }, `Your sketch for “${step.arms[active].label}”`);
    say(button, seen ? "Send my prediction" : "Next: the other group");
    [...tabs.children].forEach((tab, i) => tab.setAttribute("aria-pressed", i === active));
    numbers.querySelectorAll("input").forEach((input, i) => {
      if (input !== document.activeElement) input.value = texts.flat()[i] ?? mine.flat()[i];
    });
  }

  step.arms.forEach((arm, i) => {
    tabs.append(el("button", { type: "button", onclick: () => choose(i) }, armBadge(arm, i)));
    numbers.append(el("fieldset", el("legend", `${arm.label}: miss in cm`), step.knots.map((n, k) => {
      const oninput = ({ target }) => {
        choose(i);
        const value = plainDecimal(target.value);
        if (Number.isNaN(value)) set(k, mine[i][k], target.value.trim() || null);
        else set(k, value);
        draw();
      };
      return el("label", `Arrow ${n}`, el("input", { inputmode: "decimal", oninput }));
    })));
  });
  host.addEventListener("pointerdown", (event) => {
    host.setPointerCapture(event.pointerId);
    last = null;
    trace(event);
  });
  host.addEventListener("pointermove", trace);
  // People forget to press the button, so a finished stroke is sent by itself.
  host.addEventListener("pointerup", () => seen && !hands.disabled && proceed());
  root.append(el("h2", "How far will the arrows miss?"), el("p", `${STORY} Drag each group’s line to draw what happens next.`), hands, saved.node);

  return (now, you) => {
    if (you?.answer && !touched) {
      [mine, seen] = [structuredClone(you.answer), true];
      saved.restored("Your prediction is in.");
    }
    you?.answer?.forEach((sketch, i) =>
      sketch.forEach((read, k) => texts[i][k] && (mine[i][k] = read)),
    );
    hands.disabled = button.hidden = now.closed;
    if (now.closed) saved.closed(you?.answer);
    step = now;
    draw();
  };
}

function taskFor(step, room) {
  if (room.teams) return "Draw both curves on paper, or in the air.";
  if (!step.closed) return "Draw both curves on your own device.";
  return step.sketches ? "Each thin line is one person’s. The thick ones are your average." : "Nobody sent a sketch.";
}

export function wall(root, step) {
  const host = el("div");
  const plot = new Plot(host, paint);
  const done = turnout("have drawn");
  const [key, task] = [el(".predict-arms"), el("p")];
  root.append(el(".live-two",
    el(".live-words", el("h2", "How far will the arrows miss, from the first to the last?"),
      el("p", `${STORY} Chance decides what you are told after each arrow:`), key, task, done.node),
    host));
  return (now, seats, room) => {
    redraw(key, now.arms, (arms) => arms.map(armBadge));
    say(task, taskFor(now, room));
    done.node.hidden = Boolean(room.teams);
    done.update(now.answered, room.voters);
    plot.show({ step: frameOf(now), crowd: now.sketches },
      now.sketches ? "The class’s sketches, with their average in bold" : "An empty chart");
  };
}
