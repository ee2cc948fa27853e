// Where the source's indexes point at one step.

import { evaluate, holderOf, isSameHome, namesIn } from "./sums.js";
import { sizeOf } from "./value.js";

/** @typedef {import("./run.js").Run} Run */

/**
 * The accesses of the current function to one list, under whatever name.
 * @param {Run} run It must be at the step.
 * @param {Home} home
 * @param {Map<string, Cell>} cells
 */
export function accessesTo(run, home, cells) {
  const { name } = run.steps[run.machine.at].node;
  return [...run.uses.values()]
    .filter((use) => isSameHome(holderOf(use.name, cells), home))
    .flatMap(({ accesses }) => accesses.filter(({ line }) => run.owners.get(line) === name));
}

/**
 * What the current line indexes. A step shows the values after its line, so an index that the line
 * itself changes, as in `x = parent[x]`, may have pointed elsewhere and is left out.
 * @param {Run} run It must be at the step.
 * @returns {Look[]}
 */
export function looksAt(run) {
  const step = run.steps[run.machine.at];
  const onLine = step.sort === "L" ? run.accessesByLine.get(step.line) : undefined;
  if (!onLine) return [];
  const cells = run.machine.visible();
  const isChanged = (/** @type {string} */ sum) => {
    const named = [sum.replace(/^this\./, ""), sum].flatMap(namesIn).map((name) => holderOf(name, cells)?.cell);
    return step.changes.some(({ cell }) => named.includes(cell));
  };
  return onLine.flatMap(({ name, indexes }) => {
    const holder = holderOf(name, cells);
    if (!holder || holder.value.kind === "m" || indexes.some(isChanged)) return [];
    const own = step.changes.filter(({ cell, path }) => cell === holder.cell && path.length <= holder.base.length);
    // Items come and go around the line's own indexes then.
    if (own.some(({ op }) => op !== "=" || indexes.includes("-1"))) return [];
    const place = indexes.map((sum, level) => (sum === "-1" && level === 0 ? sizeOf(holder.value) - 1 : evaluate(sum, cells)));
    return place.every((index) => index >= 0) ? [{ name, cell: holder.cell, base: holder.base, place, step: run.machine.at }] : [];
  });
}
