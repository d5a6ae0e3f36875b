// The tournament: enter a rule and a rate, then see every rule in still air and in wind.

import { el, fixed, redraw, say } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { answerer } from "../../engine/answering.js";
import { slider, turnout, untranslated } from "../../draw/parts.js";
import { Plot } from "../../../plot.js";

const TITLES = { open: "Enter your rule", still: "In still air", wind: "And now the wind" };
const TERMS = "Every rule meets the same wobble. It practises, shoots in still air, and then shoots in wind. The smallest mean miss wins.";
const TASK = "Pick yours. Or write a cleverer rule.";
const OUTAGE = "The part of Academy that shoots the rules is down. They are safe and waiting.";
const [LOWEST_TOP, HIGHEST_TOP] = [16, 40];

function paint(plot, { course, curves = [], best, mine, windy }) {
  // On a phone the chart grows to hold the student's own curve; the big screen stays on the leaders.
  const top = Math.min(Math.max(LOWEST_TOP, ...mine || []), HIGHEST_TOP);
  const axes = plot.axes({ x: [0, course.arrows], y: [0, top], xLabel: "arrow", yLabel: "mean miss (cm)" });
  const line = (classes, curve) =>
    plot.line(classes, curve.map((miss, k) => [(k + 0.5) * course.block, Math.min(miss, top)]));
  const part = (from, words) => [
    from > 0 && plot.line(".event", [[from, 0], [from, top]]),
    plot.text(".tick", plot.x(from) + 0.4 * plot.em, plot.y(0) - 0.5 * plot.em, words),
  ];
  return [
    axes,
    part(0, "practice"),
    part(course.practice, "still air"),
    part(course.windAt, windy ? "wind" : "?"),
    shape("g.arm-category", curves.map((curve) => line(".sketch", curve))),
    shape("g.arm-hit", line(mine ? ".robots" : ".curve", best)),
    mine && shape("g.arm-where", line(".curve", mine)),
  ];
}

function editor(source, starter, enter) {
  const node = el(".editor", { "data-starter": starter },
    el(".editor-frame",
      el("textarea", { rows: 8, "aria-label": "Your rule", spellcheck: "false", autocapitalize: "off", autocorrect: "off" }, source),
      el(".editor-symbols", { translate: "no" }),
      el(".editor-bar",
        el("button", { type: "button", "data-run": true, hidden: true, onclick: enter }),
        el("button.button.button-small.button-quiet", { type: "button", "data-reset": true }, "Reset"),
        el("span.editor-keys", "Esc, then Tab, leaves.")),
      el(".run")));
  // Without the editor, the plain field still works.
  import("../../../widgets/editor.js").then((widget) => widget.default(node)).catch(() => {});
  return node;
}

const stepSlider = (label, { knob }, value, moved) =>
  slider(label, { ...knob, value: value ?? knob.value }, moved, (now) => fixed(now, 2));

/** With no devices, each side of the room picks a rate for the lesson's rule. */
function teamEntry(step, team, link) {
  const knob = stepSlider(team.name, step, team.answer?.step, () => {});
  const value = () => ({ source: team.starter, step: knob.get() });
  const enter = () => link.send({ t: "answer", step: step.id, seat: team.seat, value: value() });
  knob.input.addEventListener("change", enter);
  if (!team.answer) enter();
  return knob.node;
}

function entryForm(step, you, saved) {
  const value = saved.draft?.step ?? you.answer?.step;
  const keep = () => saved.changed(entry());
  const knob = stepSlider(step.knob.label, step, value, keep);
  const entry = () => ({ source: rule.querySelector("textarea").value, step: knob.get() });
  const enter = () => saved.send(entry(), "Entered. You can still change it.");
  const starter = you.answer?.source ?? you.starter;
  const rule = editor(saved.draft?.source ?? starter, starter, enter);
  rule.addEventListener("input", keep);
  const whose = you.fromEmber ? "This is the rule from your ember. Change it if you dare." : "Your ember has no rule yet, so finish this one.";
  return [
    el("p", TERMS),
    !you.answer && el("p.live-quiet", whose),
    rule,
    knob.node,
    el("button.button.button-primary", { type: "button", onclick: enter }, "Enter my rule"),
    saved.node,
  ].filter(Boolean);
}

function standing([{ answer, fault, places }, outage]) {
  if (fault) return [el("p.tournament-place", "Your rule stopped"), el("p.notice.warn.tournament-fault", fault)];
  if (places) return places.map((words) => el("p.tournament-place", words));
  if (answer && outage) return el("p.notice.warn", OUTAGE);
  return el("p", answer ? "Your rule is on its way to the range…" : "You did not enter this time.");
}

export function phone(root, step, link) {
  const [title, hands, host] = [el("h2"), el(".live-hands"), el(".fit-chart")];
  const [place, key] = [el(".live-headline", { role: "status" }), el("p.live-quiet")];
  const plot = new Plot(host, paint);
  const saved = answerer(link, step);
  root.append(title, hands, place, host, key);

  return (now, you) => {
    const open = now.phase === "open";
    say(title, TITLES[now.phase]);
    hands.hidden = !open;
    host.hidden = place.hidden = key.hidden = open;
    if (!you) return;
    if (open && !hands.firstChild && (you.answer || you.starter)) hands.append(...entryForm(now, you, saved));
    if (you.answer) saved.restored("Your rule is in.");
    if (open) return;
    redraw(place, [you, now.outage], standing);
    say(key, you.curve ? `Yours is ${you.alias}, the solid line. The dashed one is the leader.` : "The line is the leader.");
    plot.show({ course: now.course, best: now.best, mine: you.curve, windy: now.phase === "wind" }, "Mean miss by arrow");
  };
}

function ranking([phase, rows]) {
  if (!rows) return null;
  const windy = phase === "wind";
  const miss = (row, heat) => el(phase === heat ? "td.ranked" : "td", fixed(row[heat][1], 2), heat !== phase && el("small", ` #${row[heat][0]}`));
  return el("table.fit-ranking",
    el("thead", el("tr", ["Rank", "Rule", "Rate", "Still air", windy && "Wind"].map((word) => word && el("th", word)))),
    el("tbody", rows.map((row) => el("tr", el("td", String(row[phase][0])),
      el("th", { scope: "row" }, row.house ? row.name : untranslated(row.name), row.house && el("small", " robot")),
      el("td", fixed(row.step, 2)), miss(row, "still"), windy && miss(row, "wind")))));
}

const listing = (row) => row && el("details.tournament-code", el("summary", "Code of ", untranslated(row.name)),
  el("pre", { tabindex: 0, translate: "no" }, row.source));

export function wall(root, step, link) {
  const [title, terms, table, code, note] = [el("h2"), el("p", TERMS), el("div"), el("div"), el("p.live-quiet")];
  const [entered, shot, host] = [turnout("have entered"), turnout("have shot"), el("div")];
  const [task, hands] = [el("p"), el(".live-hands")];
  const question = el(".live-rest", el("h2", "A high rate, or a low one?"), task, hands);
  const plot = new Plot(host, paint);
  root.append(el(".live-two", el(".live-words", title, terms, entered.node, shot.node, table, note, code), question, host));

  return (now, seats, room) => {
    const open = now.phase === "open";
    say(title, open ? "The tournament" : TITLES[now.phase]);
    say(task, room.teams ? "Each side picks a rate for the lesson’s rule." : TASK);
    if (open && !hands.firstChild) hands.append(...seats.map((team) => teamEntry(now, team, link)));
    terms.hidden = question.hidden = !open;
    host.hidden = note.hidden = open;
    entered.node.hidden = !open || room.teams;
    shot.node.hidden = open || now.shot === now.answered;
    entered.update(now.answered, room.voters);
    redraw(table, [now.phase, now.ranking], ranking);
    redraw(code, now.ranking?.find((row) => row.source) ?? null, listing);
    if (open) return;
    shot.update(now.shot, now.answered);
    const stopped = now.stopped ? ` ${now.stopped} did not finish.` : "";
    say(note, now.outage ? OUTAGE : `The bold line is the leader.${stopped}`);
    plot.show({ course: now.course, curves: now.curves, best: now.best, windy: now.phase === "wind" }, "Each rule’s mean miss by arrow");
  };
}
