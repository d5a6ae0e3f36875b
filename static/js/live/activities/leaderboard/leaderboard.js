// The leaderboard: everyone tunes a curve, and then hidden birds reorder the board.

import { el, redraw, say } from "../../../dom.js";
import { barCharts } from "../../draw/bars.js";
import { chart, headline, legend, turnout } from "../../draw/parts.js";
import { table } from "../../draw/table.js";
import { paintCurve, paintPlaces } from "./charts.js";
import { tuner } from "./tuner.js";

const WHY =
  "No one saw the public birds. But each score gave a clue, and the curves bent towards them.";
const COLUMNS = { before: "Place", name: "Who", tries: "Tries", public: "Public miss" };
const REVEALED = { before: "Was", name: "Who", public: "Public", hidden: "Hidden", after: "Now" };

const isRevealed = (step) => !["open", "closed"].includes(step.phase);

function ranking(rows, columns) {
  const cell = (row, key) => `${row[key]}${["public", "hidden"].includes(key) ? "\u00a0g" : ""}`;
  const cells = rows.map((row) => Object.keys(columns).map((key) => cell(row, key)));
  return table([Object.values(columns), ...cells], 1);
}

function title(step) {
  if (step.phase === "why") return "What the winner’s curve learned";
  if (step.phase === "others") return "Was our class unusual?";
  return step.headline ?? (step.phase === "open" ? "Get the smallest miss" : "The board is closed");
}

function explanation(step) {
  if (step.phase === "why") return step.players ? WHY : step.headline;
  if (step.phase === "others") return `${step.headline} Choosing by a test set uses it up.`;
  return step.detail ?? "";
}

/** The picture for a phase of the reveal. `own` is this seat's result, if it has one. */
function picture(step, own) {
  if (step.phase === "others") return barCharts(step.charts);
  const { knobs, start, birds, winner, moves, players } = step;
  if (step.phase === "hidden") {
    const description = `Each player’s place on both boards. ${step.headline}`;
    return [
      chart(".board-chart", paintPlaces, { moves, players, mine: own?.move }, description),
      el("p.live-key", "Thick lines: the top quarter of the public board"),
    ];
  }
  const curves = chart(
    ".board-chart",
    paintCurve,
    { knobs, start, birds, winner, mine: own?.curve },
    "The winner’s curve and the starting line, among the public birds and the hidden ones.",
  );
  const key = [
    "● Public birds",
    el("span.curve-kept", "✕ Hidden birds"),
    "Thick: the winner",
    "Dashed: the start",
    own && "Thin: yours",
  ];
  return [curves, el("p.live-key", legend(key))];
}

function standing(step, you) {
  if (!you?.best) return step.phase === "open" ? "" : "You sent no entry.";
  const ahead = step.scores.filter((score) => score < you.best.public).length;
  const listed = ahead < step.scores.length || step.scores.length === step.players;
  const place = listed ? `place ${ahead + 1}` : `outside the top ${ahead}`;
  const leader = ahead ? ` The leader has ${step.scores[0]}\u00a0g.` : "";
  return `${you.alias ? `You are ${you.alias}. ` : ""}Your best is ${you.best.public}\u00a0g: ${place}.${leader}`;
}

export function phone(root, step, link) {
  const hands = tuner(step, link);
  const [heading, own, place, more] = [
    el("h2"),
    el("p.notice.accent"),
    el("p"),
    el("p.live-quiet"),
  ];
  const shown = el(".live-picture");
  root.append(headline(heading, own), hands.node, place, shown, more);
  return (now, you) => {
    const open = now.phase === "open";
    heading.classList.toggle("visually-hidden", open);
    say(heading, title(now));
    hands.node.hidden = !open;
    if (open) hands.update(you);
    own.hidden = !you?.result || now.phase !== "hidden";
    say(own, you?.result?.words ?? "");
    place.hidden = isRevealed(now);
    say(place, isRevealed(now) ? "" : standing(now, you));
    const about = `Small dots: ${now.counts.training} training birds. You are scored on ${now.counts.public} others.`;
    say(more, open ? about : explanation(now));
    redraw(
      shown,
      [now.phase, now.moves, now.charts, you?.result],
      () => isRevealed(now) && picture(now, you?.result),
    );
  };
}

export function wall(root, step, link) {
  const hands = tuner(step, link);
  const [heading, words, small] = [el("h2"), el("p"), el("div")];
  const [done, shown] = [turnout("are on the board"), el(".live-picture")];
  const aside = el(".live-words", headline(heading), words, done.node, small);
  root.classList.add("live-staged");
  root.append(el(".live-two", aside, hands.node, shown));
  return (now, seats, room) => {
    // With no devices, the class tunes one curve on the projector.
    const together = now.phase === "open" && seats.length > 0;
    [hands.node.hidden, shown.hidden] = [!together, together];
    if (together) hands.update(seats[0]);
    say(heading, title(now));
    const rules =
      `Each try is scored on ${now.counts.public} public birds. Your best try counts. ` +
      `The starting line misses them by ${now.line}\u00a0g.`;
    const closed = `Next, every best curve meets ${now.counts.hidden} hidden birds.`;
    say(words, { open: rules, closed }[now.phase] ?? explanation(now));
    done.node.hidden = now.phase !== "open" || room.teams;
    done.update(now.players, room.voters);
    redraw(
      small,
      now.phase === "hidden" && now.rows,
      (rows) => rows?.length > 0 && ranking(rows, REVEALED),
    );
    redraw(shown, [now.phase, now.rows, now.charts], () => {
      if (isRevealed(now)) return picture(now);
      return now.rows.length
        ? el(".board-table", ranking(now.rows, COLUMNS))
        : el("p.live-rest", "The first score will appear here.");
    });
  };
}
