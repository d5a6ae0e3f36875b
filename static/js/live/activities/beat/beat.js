// Beat the model: everyone guesses hidden letters, and then sees the class beside the models.

import { count, el, grouped, redraw, say } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { barCharts } from "../../draw/bars.js";
import { chart, headline, turnout } from "../../draw/parts.js";
import { keys } from "./keys.js";

const RULES = "Each time, you play against the model that sees the same letters as you.";

function paint(plot, { us, models }) {
  const top = 10 * Math.ceil((Math.max(...us, ...models) + 8) / 10);
  const axes = plot.axes({
    x: [-0.3, us.length - 0.7],
    y: [0, top],
    xTicks: [...us.keys()],
    xLabel: "Letters shown",
    yLabel: "Right (%)",
  });
  const side = (own, other, ours) => {
    const points = own.map((share, size) => [size, share]);
    const marks = points.map(([size, share]) => {
      const above = share === other[size] ? ours : share > other[size];
      const [x, y] = [plot.x(size), plot.y(share)];
      // With no room over the axis, a lower label goes above its point, or above the other label.
      const cramped = y + 1.6 * plot.em > plot.y(0);
      const rival = plot.y(other[size]);
      const raised = y - rival > 2.2 * plot.em ? y - 0.9 * plot.em : rival - 2 * plot.em;
      const below = cramped ? raised : y + 1.6 * plot.em;
      return [
        plot.mark(".point", ours, x, y, 0.45 * plot.em),
        plot.text(".label.middle", x, above ? y - 0.9 * plot.em : below, `${share}%`),
      ];
    });
    const line = plot.line(ours ? ".curve" : ".robots", points);
    return shape(ours ? "g.arm-where" : "g.arm-category", line, marks);
  };
  return [axes, side(models, us, false), side(us, models, true)];
}

function curves(step) {
  if (!step.curves.us.length) return null;
  const description = `Right guesses, by the letters shown. ${step.detail}`;
  const key = [el("span.beat-us", "● Our class"), el("span.beat-models", "■ The models")];
  return [chart(".beat-chart", paint, step.curves, description), el("p.live-key", key)];
}

const written = (names, size) =>
  el(
    "section",
    el("h3", `Looking back ${count(size, "letter")}`),
    el(
      "ul.plain-list",
      { translate: "no" },
      names.map((name) => el("li", name)),
    ),
  );

function picture(step) {
  if (step.charts) return barCharts(step.charts);
  if (step.invented) return el(".beat-written", step.invented.map(written));
  return step.curves && curves(step);
}

const race = ({ us, models }) =>
  el(
    ".beat-race",
    el("p.beat-us", el("b", grouped(us)), " Our class"),
    el("p.beat-models", el("b", grouped(models)), " The models"),
  );

export function phone(root, step, link) {
  const hands = keys(step, link);
  const [heading, own, more] = [el("h2"), el("p.notice.accent"), el("p")];
  const shown = el(".beat-picture");
  root.append(headline(heading, own), hands.node, shown, more);
  if (step.phase === "open") hands.node.focus({ preventScroll: true });
  return (now, you) => {
    const open = now.phase === "open";
    heading.classList.toggle("visually-hidden", open);
    say(heading, now.headline ?? (open ? "Beat the model" : "The game is over"));
    hands.node.hidden = !open;
    if (open) hands.update(you);
    own.hidden = !you?.words || !["closed", "result"].includes(now.phase);
    say(own, you?.words ?? "");
    say(more, open ? `Guesses by the whole class: ${now.made}` : (now.detail ?? ""));
    redraw(shown, [now.phase, now.curves, now.charts], () => picture(now));
  };
}

export function wall(root, step, link) {
  const hands = keys(step, link);
  const [heading, words, small] = [el("h2"), el("p"), el("div")];
  const [done, shown] = [turnout("have finished"), el(".beat-picture")];
  const aside = el(".live-words", headline(heading), words, done.node, small);
  root.classList.add("live-staged");
  root.append(el(".live-two", aside, hands.node, shown));
  return (now, seats, room) => {
    // With no devices, the two sides of the room take turns on the projector.
    const open = now.phase === "open";
    const together = open && seats.length > 0;
    [hands.node.hidden, shown.hidden] = [!together, together];
    if (together) {
      const next = seats.reduce((one, other) => (other.moves < one.moves ? other : one));
      hands.update(next, seats.at(seats.indexOf(next) - 1), `${next.name}. `);
    }
    say(heading, now.headline ?? (open ? "Guess the hidden letter" : "The game is over"));
    say(words, now.detail ?? (open ? RULES : "How much did the letters help?"));
    done.node.hidden = !open || room.teams;
    done.update(now.finished ?? 0, room.voters);
    redraw(small, together && now.race, (scores) => scores && race(scores));
    redraw(shown, [now.phase, now.race, now.curves, now.charts], () =>
      now.race ? race(now.race) : picture(now),
    );
  };
}
