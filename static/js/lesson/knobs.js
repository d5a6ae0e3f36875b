// The form of a block that is given a frame for every setting: see simulations/knobs.py.
import { label } from "./controls.js";

const stopOf = (input) => Number(input.type === "checkbox" ? input.checked : input.value);

/** Where the setting of `fields` comes among them all, but for any knobs in `moved`. */
export const placeOf = (knobs, fields, moved = {}) =>
  knobs.reduce(
    (place, { name, stops }) => place * stops.length + (moved[name] ?? stopOf(fields[name])),
    0,
  );

export function labelSliders(knobs, fields) {
  for (const { name, stops } of knobs) {
    if (fields[name].type === "range") label(fields[name], stops[fields[name].value]);
  }
}
