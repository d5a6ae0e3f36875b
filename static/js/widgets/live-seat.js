// A student's page in a live session.

import { controls } from "../live/controls.js";
import { say } from "../dom.js";
import { openStage } from "../live/stage.js";

export default function mount(page) {
  const pace = controls(page);
  let step = null;
  openStage(page, "phone", (room, link) => {
    say(page.querySelector("[data-title]"), room.step.title);
    const [you] = link.seats.values();
    if (you) say(page.querySelector("[data-name]"), you.name);
    // In a catch-up, the way on appears once the last arrow is shot.
    pace.update(you?.arrows?.length < room.step.round?.arrows ? { step: room.step } : room);
    const scene = `${room.step.id} ${room.step.kind === "reveal" && room.step.phase}`;
    if (step !== scene) scrollTo(0, 0);
    step = scene;
  });
}
