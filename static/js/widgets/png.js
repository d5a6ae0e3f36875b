// Saves a figure as a PNG. Drawing it here costs the server, and any live room on it, nothing.
import { el } from "../dom.js";

const ZOOM = 4;
const MARGIN = 48;

export default function mount(button) {
  button.addEventListener("click", async () => {
    const drawing = button.closest(".figure").querySelector("svg").cloneNode(true);
    const [width, height] = ["width", "height"].map((side) => ZOOM * drawing.viewBox.baseVal[side]);
    drawing.setAttribute("width", width);
    drawing.setAttribute("height", height);
    const picture = el("img", { src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}` });
    await picture.decode();

    const canvas = el("canvas", { width: width + 2 * MARGIN, height: height + 2 * MARGIN });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, MARGIN, MARGIN);
    el("a", { href: canvas.toDataURL(), download: button.dataset.file }).click();
  });
}
