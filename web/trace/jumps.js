// Where each kind of jump leads. Each returns undefined if there is no such step.

import { countUpTo } from "./search.js";
import { touches } from "./subjects.js";
import { partAt, told } from "./value.js";

/** @typedef {import("./run.js").Run} Run */

/**
 * @param {Run} run
 * @param {number} from
 * @param {number} direction
 * @param {(step: TraceStep, index: number) => boolean} fits
 */
function nextThat({ steps }, from, direction, fits) {
  for (let i = from + direction; steps[i]; i += direction) if (fits(steps[i], i)) return i;
  return undefined;
}

/** @type {(run: Run, from: number, direction: number) => number | undefined} */
export const stepOver = (run, from, direction) => nextThat(run, from, direction, ({ depth, sort }) => depth <= run.steps[from].depth - Number(sort === "C"));

/** @type {(run: Run, from: number, direction: number) => number | undefined} */
export const stepOut = (run, from, direction) => nextThat(run, from, direction, ({ depth }) => depth < run.steps[from].depth);

/** @type {(run: Run, from: number, direction: number, line: number) => number | undefined} */
export const nextRunOf = (run, from, direction, line) => nextThat(run, from, direction, (step) => step.line === line);

/**
 * The innermost loops that the step is in, from the inside out, and which turn each is at, from 0.
 * @param {Run} run
 * @param {number} step
 * @param {number} most
 */
export function turnsAt({ loops }, step, most) {
  const found = [];
  for (let i = countUpTo(loops.length, (it) => loops[it].turns[0] <= step) - 1; i >= 0 && found.length < most; i--) {
    const loop = loops[i];
    if (step < loop.end) found.push({ loop, turn: countUpTo(loop.turns.length, (it) => loop.turns[it] <= step) - 1 });
  }
  return found;
}

/**
 * From a loop's last turn it leaves the loop, and outside any loop it goes to the nearest.
 * @type {(run: Run, from: number, direction: number) => number | undefined}
 */
export function nextTurn(run, from, direction) {
  const [now] = turnsAt(run, from, 1);
  if (now) return now.loop.turns[now.turn + direction] ?? (direction > 0 ? now.loop.end : now.loop.turns[0] - 1);
  const later = countUpTo(run.loops.length, (i) => run.loops[i].turns[0] <= from);
  return direction > 0 ? run.loops[later]?.turns[0] : run.loops[later - 1]?.turns.at(-1);
}

/**
 * It leaves the run's machine anywhere.
 * @type {(run: Run, from: number, direction: number, name: string, place: number[]) => number | undefined}
 */
export function nextChange(run, from, direction, name, place) {
  /** @type {(cell: Cell, step: number) => string} */
  const textAfter = (cell, step) => {
    run.machine.seek(step);
    const part = place.reduce((/** @type {Value | undefined} */ value, index) => value && partAt(value, index), cell.value);
    return part ? told(part, 1000) : "";
  };
  return nextThat(run, from, direction, ({ changes }, index) =>
    changes.some(({ op, cell, path, name: bound }) => {
      if (op === "V") return bound === name && place.length === 0;
      if (!cell.names.has(name) || !touches([path], place)) return false;
      // A change to the whole may leave this part as it was.
      return op === "N" || path.length >= place.length || textAfter(cell, index - 1) !== textAfter(cell, index);
    }),
  );
}
