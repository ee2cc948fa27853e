// Gathers what is known of each variable at one step, for its picture.

import { evaluate } from "./sums.js";
import { briefly, hasItems, itemAt, partAt, sizeOf, upTo } from "./value.js";

/** @typedef {import("./run.js").Run} Run */

const MOST_WAITING = 400;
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
 * @param {TraceStep} step
 * @param {string} name
 * @param {Cell} cell
 */
function changesTo(step, name, cell) {
  /** @type {number[][]} */
  const changed = [];
  /** @type {Value[]} */
  const taken = [];
  for (const change of step.changes) {
    if (change.cell !== cell) continue;
    if (change.op === "X") {
      changed.push(...upTo(change.index, change.index + Math.min(change.count, 64)).map((i) => [...change.path, i]));
      taken.push(...change.value.items.slice(0, 4));
    } else if (change.op !== "V" || (change.name === name && !hasItems(cell.value))) {
      changed.push(change.path);
      if (change.op === "=" && change.path.length === 0) taken.push(change.value);
    }
  }
  return { changed, taken };
}

/**
 * The cells that wait in a queue, whose items are pushed under the names that index this grid.
 * @param {Run} run
 * @param {Access[]} accesses
 * @param {Map<string, Cell>} cells
 */
function waitingIn(run, accesses, cells) {
  for (const { name, pushed } of run.uses.values()) {
    const queue = cells.get(name)?.value;
    for (const names of queue ? pushed : []) {
      const pair = accesses.find(({ indexes }) => indexes.length === 2 && indexes.every((it) => names.includes(it)));
      if (!queue || !pair || !("qds".includes(queue.kind) || run.uses.get(name)?.shape)) continue;
      return queue.items.slice(0, MOST_WAITING).map((item) =>
        pair.indexes.map((it) => Number(item.items[item.kind === "r" ? 2 * names.indexOf(it) + 1 : names.indexOf(it)]?.text)),
      );
    }
  }
  return [];
}

/**
 * @param {Run} run It must be at the step.
 * @param {string} name
 * @param {Cell} cell
 * @param {Map<string, Cell>} cells
 * @returns {Subject}
 */
export function subjectOf(run, name, cell, cells) {
  const step = run.steps[run.machine.at];
  const { value } = cell;
  const uses = [...cell.names].flatMap((it) => run.uses.get(it) ?? []);
  const all = run.uses.get(name)?.accesses ?? [];
  const accesses = value.kind === "m" ? [] : all.filter(({ line }) => run.owners.get(line) === step.node.name);
  /** @param {string[]} sums */
  const place = (sums) => sums.map((sum, level) => (sum === "-1" && level === 0 ? sizeOf(value) - 1 : evaluate(sum, cells)));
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
  return {
    name,
    value,
    used: cell.used,
    shape: uses.find(({ shape }) => shape)?.shape ?? "",
    ...changesTo(step, name, cell),
    looks: accesses.filter(({ line }) => line === step.line && step.sort !== "C").map(({ indexes }) => place(indexes)),
    pointers: [...labels].map((label) => ({ label, at: place(label.split(",")) })).filter(({ at }) => !at.some(isNaN)),
    waiting: waitingIn(run, accesses, cells),
    range,
  };
}

/**
 * Whether one of the paths leads to this place, into it, or to something that holds it.
 * @param {number[][]} paths
 * @param {number[]} place
 */
export const touches = (paths, place) => paths.some((path) => path.every((index, level) => (place[level] ?? index) === index));
