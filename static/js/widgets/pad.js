// A drawn digit, the picture that the server makes of it, and what a model reads there.
import { count, fixed, say } from "../dom.js";
import { announce, label } from "../lesson/controls.js";
import { poster } from "../lesson/server.js";
import { drawingPad, picture, pictureShape } from "../pad.js";
import { patch } from "../patch.js";

const moved = (by) =>
  by ? `${count(Math.abs(by), "pixel")} ${by < 0 ? "left" : "right"}` : "Not moved";

export default function mount(block) {
  const find = (selector) => block.querySelector(selector);
  const [state, weights] = [block.dataset.state, block.dataset.weights].map((text) =>
    JSON.parse(text),
  );
  const neurons = block.querySelectorAll(".reader-neurons li");
  const slider = find("[name=shift]");

  function show({ reading }) {
    const { pixels = [], percents = [], values = [], digit, reader } = reading ?? {};
    patch(
      find(".reader-seen .reader-picture"),
      pictureShape(pixels, "The drawing, in 8 by 8 pixels"),
    );
    say(find(".reader-digit"), String(digit ?? "?"));
    say(find(".reader-note"), reader ?? "Draw one digit, from 0 to 9.");
    block.querySelectorAll(".reader-chances li").forEach((item, k) => {
      item.classList.toggle("is-read", k === digit);
      item.style.setProperty("--chance", `${percents[k] ?? 0}%`);
      say(item.querySelector("small"), reading ? `${percents[k]}%` : "");
    });
    neurons.forEach((item, k) => {
      item.classList.toggle("is-off", values[k] === 0);
      say(item.querySelector("small"), reading ? fixed(values[k]) : "–");
    });
    return reading
      ? `It reads ${digit}, and is ${percents[digit]}% sure. ${reader}`
      : "The pad is empty.";
  }

  const send = poster(block, (reply) => announce(block, show(reply)));
  const read = (strokes) => send({ strokes: JSON.stringify(strokes), shift: slider?.value ?? 0 });
  const pad = drawingPad(read);
  pad.set(state.strokes);
  find(".reader-pad").append(pad.node);
  neurons.forEach((item, k) =>
    item.firstElementChild.append(picture(weights[k], `The weights of neuron ${k}`)),
  );
  if (slider) {
    const name = () => label(slider, moved(slider.valueAsNumber));
    slider.addEventListener("input", () => {
      name();
      return read(pad.strokes());
    });
    name();
  }
  show(state);
}
