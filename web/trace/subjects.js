// Gathers what is known of each variable at one step, for its picture.

import { accessesTo } from "./looks.js";
import { evaluate, isSameHome } from "./sums.js";
import { briefly, hasItems, itemAt, lengthBeforeRun, partAt, sizeOf, upTo } from "./value.js";

/** @typedef {import("./run.js").Run} Run */

const MOST_MEMBERS = 8;
/** @param {string} sum */
const isName = (sum) => /^[^-+*/%()[\]\d][^-+*/%()[\]]*$/.test(sum);

/**
 * The letters or items of each ring, or nothing if the value is not fit to be drawn so.
 * @param {Value} value
 */
export function ringsOf(value) {
  const rows = value.items.some((row) => sizeOf(row) > 1) ? upTo(0, Math.min(value.length, 9)).map((i) => itemAt(value, i)) : [value];
  if (rows.length > 8 || rows.some((row) => sizeOf(row) > 16 || row.items.some(hasItems))) return undefined;
  const rings = rows.map((row) => upTo(0, sizeOf(row)).map((i) => briefly(partAt(row, i) ?? row)));
  return rings.some((ring) => ring.length > 2) ? rings : undefined;
}

/**
 * A variable, or else each member of an object that holds lists, which then get pictures too.
 * @param {string} name
 * @param {Cell} cell
 * @returns {[string, Holder][]}
 */
export function holdersIn(name, cell) {
  const { value } = cell;
  const places = upTo(0, value.length / 2).map((i) => 2 * i + 1);
  const opens = value.kind === "r" && places.length <= MOST_MEMBERS && value.items.some((item) => hasItems(item) && !"rt".includes(item.kind));
  if (!opens) return [[name, { cell, base: [], value }]];
  return places.map((place) => [`${name}.${value.items[place - 1].text}`, { cell, base: [place], value: value.items[place] }]);
}

/**
 * @param {TraceStep} step
 * @param {string} name
 * @param {Holder} holder
 */
function changesTo(step, name, { cell, base, value }) {
  /** @type {number[][]} */
  const changed = [];
  /** @type {Value[]} */
  const taken = [];
  for (const change of step.changes) {
    if (change.cell !== cell || !touches([change.path], base)) continue;
    const path = change.path.slice(base.length);
    const isWithin = change.path.length >= base.length;
    if (change.op === "X" && isWithin) {
      changed.push(...upTo(change.index, change.index + Math.min(change.count, 64)).map((i) => [...path, i]));
      taken.push(...change.value.items.slice(0, 4));
    } else if (change.op !== "V" || (change.name === name && !hasItems(value))) {
      changed.push(path);
      if (change.op === "=" && path.length === 0 && isWithin) taken.push(change.value);
    }
  }
  return { changed, taken };
}

/**
 * @param {Run} run It must be at the step.
 * @param {string} name
 * @param {Holder} holder
 * @param {Map<string, Cell>} cells
 * @param {Look[]} looks All those of the step.
 * @returns {Subject}
 */
export function subjectOf(run, name, holder, cells, looks) {
  const { cell, base, value } = holder;
  const accesses = sizeOf(value) === 0 || value.kind === "m" ? [] : accessesTo(run, holder, cells).filter((access) => !run.isLentOut(access, cells));
  const labels = new Set(accesses.filter(({ indexes }) => indexes.every(isName)).map(({ indexes }) => indexes.join(",")));
  // A string that is only ever read one place off has its pointer too.
  for (const { indexes } of labels.size === 0 ? accesses : []) {
    if (indexes.length === 1 && isName(indexes[0].replace(/[-+]1$/, ""))) labels.add(indexes[0]);
  }
  /** @type {Subject["range"]} */
  let range;
  for (const { low, middle, high } of run.halvings) {
    if (!labels.has(middle)) continue;
    labels.add(low).add(high);
    range = [evaluate(low, cells), evaluate(high, cells)];
  }
  const isOfRows = value.length > 0 && sizeOf(itemAt(value, 0)) > 0;
  return {
    ...holder,
    name,
    used: base.length === 0 ? cell.used : [lengthBeforeRun(value), ...value.items.slice(0, 1).map(sizeOf)],
    shape: base.length === 0 ? run.shapeOf(cell) : "",
    ...changesTo(run.steps[run.machine.at], name, holder),
    looks: looks.filter((look) => isSameHome(look, holder)).map(({ place }) => place),
    pointers: [...labels].map((label) => ({ label, at: label.split(",").map((sum) => evaluate(sum, cells)) })).filter(({ at }) => !at.some(isNaN)),
    waiting: isOfRows ? run.queues.waitingIn(holder, run.looks, cells) : [],
    range,
  };
}

/**
 * Whether one of the paths leads to this place, into it, or to something that holds it.
 * @param {number[][]} paths
 * @param {number[]} place
 */
export const touches = (paths, place) => paths.some((path) => path.every((index, level) => (place[level] ?? index) === index));
