// An arm's arrows together on one target.

import { count, el, grouped, redraw, say } from "../../../dom.js";
import { target } from "../../../target.js";

export const armBadge = (arm, index) =>
  el(`span.live-badge.key-${index}.arm-${arm.feedback}`, arm.label);

export function pool(rings, index) {
  const face = target(rings);
  const heading = el("figcaption");
  const note = el("p.live-quiet");
  const node = el("figure.live-pool", heading, face.node, note);
  let shot = null;
  return {
    node,
    face,
    update(arm, { turned = true, words } = {}) {
      node.className = `live-pool arm-${arm.feedback}`;
      redraw(heading, arm.label, () => armBadge(arm, index));
      face.cover(arm.covered, "", arm.shot ? `${grouped(arm.shot)} landed` : "");
      face.describe(`${arm.label}: ${count(arm.shot, "arrow")}${arm.covered ? ", behind a curtain" : ""}`);
      if (arm.covered && shot !== null && arm.shot > shot) face.shiver();
      shot = arm.shot;
      face.holes(Object.entries(arm.holes ?? {}).map(([key, [x, y, turn, late]]) =>
        ({ key, at: [x, y], turn: turned ? turn : 0, look: late ? "" : "old" })), 0.85);
      const people = arm.seats - arm.robotSeats;
      const who = [people && count(people, "archer"), arm.robotSeats && count(arm.robotSeats, "robot")];
      say(note, words ?? (who.filter(Boolean).join(" and ") || "Nobody yet"));
    },
  };
}
