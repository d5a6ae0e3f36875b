// A small neural network. The server works out every number, and this draws them.
import { calm, say } from "../dom.js";
import { patch, shape } from "../patch.js";
import { announce, label } from "../lesson/controls.js";
import { chart, score, within } from "../lesson/explorer.js";
import { paintDiagram, short } from "../lesson/network-diagram.js";
import { poster } from "../lesson/server.js";
import { frame, key, marks, regions } from "../plane.js";

const BETWEEN_BURSTS = 220;
const CHOICES = ["pattern", "neurons", "rate"];

function paintPlants(plot, { axes, packed, points, ring, bend }) {
  return [
    frame(plot, axes),
    regions(plot, axes, packed),
    within(plot, axes.x, axes.y, [plot.line(".bend", bend)]),
    plot.keep("points", () => marks(plot, "", points), String(points)),
    ring && marks(plot, ".ring", [ring], 0.6),
  ];
}

function paintLoss(plot, { losses, burst, most }) {
  const [x, y] = [most, 1.2].map((end) => [0, end]);
  const axes = plot.axes({ x, y, xLabel: "Step", yLabel: "Loss", top: 1.5 });
  const curve = losses.map((loss, k) => [k * burst, Math.min(loss, 2)]);
  return [axes, within(plot, x, y, [plot.line(".trail", curve)])];
}

function chainTable({ caption, links, product, nudged }) {
  const row = (name, why, slope) =>
    shape(
      "tr",
      shape("th", { scope: "row" }, name, " ", shape("small", why && `(${why})`)),
      shape("td.numeric", String(slope)),
    );
  return shape(
    "table",
    shape("caption", caption),
    shape(
      "tbody",
      links.map((link) => row(...link)),
    ),
    shape("tfoot", row("Multiplied", "", product), row("By nudging", "one more run", nudged)),
  );
}

export default function mount(block) {
  const form = block.querySelector("form");
  const find = (name, paint) =>
    block.querySelector(`[data-chart=${name}]`) && chart(block, name, paint);
  const [plants, loss] = [find("plants", paintPlants), find("loss", paintLoss)];
  const diagram = chart(block, "diagram", paintDiagram);
  const sliders = [...form.querySelectorAll("[type=range]")];
  // A slider whose move is waiting keeps its place when an older reply comes.
  const waiting = new Map();
  let state = JSON.parse(block.dataset.state);
  let [chosen, place, training, presses] = [0, 0, false, 0];

  function showKnobs() {
    const { knobs, names, labels } = state;
    form.querySelector("fieldset").toggleAttribute("hidden", names.length === 1);
    form.elements.neuron.value = chosen;
    form.elements.neuron.forEach((radio, k) => {
      radio.parentElement.toggleAttribute("hidden", k >= names.length);
      say(radio.nextElementSibling, names[k] ?? "");
    });
    sliders.forEach((slider, k) => {
      const name = labels[chosen][k];
      slider.closest(".network-knobs > *").toggleAttribute("hidden", !name);
      if (!name || waiting.has(`${chosen} ${k}`)) return;
      say(slider.labels[0], name);
      slider.value = knobs[chosen][k];
      label(slider, short(knobs[chosen][k]));
    });
  }

  function show() {
    const { knobs, names, labels, axes, points, headline, remark, chains } = state;
    chosen = Math.min(chosen, knobs.length - 1);
    const turnable = sliders.length && knobs.length > 1;
    const said = score(block, ...headline, remark);
    const drawn = { axes, points, packed: state.regions, ring: points?.[state.ring] };
    const bend = (turnable && state.bends?.[chosen]) || [];
    plants?.show(
      { ...drawn, bend },
      `Plants by water and sun. ${state.right} are sorted correctly.`,
    );
    const weights = knobs.map((own, k) => `${names[k]}: ${own.map(short).join(", ")}.`);
    const slopes = state.slopes ? `Slopes, in that order: ${state.slopes.flat().join(", ")}.` : "";
    diagram.show(
      { ...state, chosen: turnable ? chosen : null },
      `The network’s weights and biases. ${weights.join(" ")} ${slopes}`,
    );
    const { losses, burst, most } = state;
    loss?.show({ losses, burst, most }, `The loss is now ${losses.at(-1) ?? "not measured"}.`);
    if (sliders.length) showKnobs();
    if (loss) for (const name of CHOICES) form.elements[name].value = state[name];
    if (!chains) return said;
    place = Math.min(place, chains[chosen].length - 1);
    const caption = `${names[chosen]}: ${labels[chosen][place]}`;
    const chain = { caption, ...chains[chosen][place] };
    patch(block.querySelector(".network-chain"), chainTable(chain));
    return `${said} This knob’s slope is ${chain.product}.`;
  }

  function train(on) {
    training = on;
    if (form.elements.train) say(form.elements.train, on ? "Pause" : "Train");
    block.ariaBusy = on ? "true" : null;
    if (on) send("train", { do: "train" });
  }

  function receive(reply) {
    state = reply;
    if (state.over) train(false);
    announce(block, show());
    if (!training || waiting.size) return;
    setTimeout(() => training && train(true), calm() ? 0 : BETWEEN_BURSTS);
  }

  function refused() {
    train(false);
    show();
  }

  const post = poster(block, receive, { waiting, refused });
  const send = (name, move) => post(move, name);

  function choose(neuron) {
    chosen = Number(neuron);
    announce(block, show());
  }

  form.addEventListener("input", ({ target }) => {
    if (target.name === "neuron") return choose(target.value);
    train(false);
    if (CHOICES.includes(target.name)) {
      const choices = CHOICES.map((name) => [name, form.elements[name].value]);
      return send("choose", { do: "choose", ...Object.fromEntries(choices) });
    }
    label(target, short(target.valueAsNumber));
    place = sliders.indexOf(target);
    send(`${chosen} ${place}`, { do: "turn", neuron: chosen, place, value: target.value });
  });
  form.addEventListener("focusin", ({ target }) => {
    if (!state.chains || !sliders.includes(target)) return;
    place = sliders.indexOf(target);
    announce(block, show());
  });
  form.addEventListener("click", ({ target }) => {
    const name = target.closest("button")?.name;
    if (!name) return;
    const restarting = name === "train" && state.over;
    if (restarting) send("again", { do: "again" });
    if (name === "train") return train(!training);
    train(false);
    send(`press ${presses++}`, { do: name });
  });
  diagram.host.addEventListener("click", ({ target }) => {
    const neuron = target.closest("[data-neuron]")?.dataset.neuron;
    if (neuron) choose(neuron);
  });
  block.querySelector(".plane-key")?.append(...key(state.outcomes));
  show();
}
