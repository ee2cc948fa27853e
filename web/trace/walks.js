// Finds the lists that a run walks as graphs. A name proves nothing, since `graph` is as often a
// maze. What counts is that a loop goes through the items, and indexes other lists by them.

import { turnsAt } from "./jumps.js";
import { accessesTo } from "./looks.js";
import { STUDIED_STEPS } from "./run.js";
import { countUpTo } from "./search.js";
import { holdersIn } from "./subjects.js";
import { evaluate, isSameHome, itemUnder, namesIn, valueOfSum } from "./sums.js";
import { fieldsOf, hasItems, itemAt, upTo } from "./value.js";

/** @typedef {import("./run.js").Run} Run */

export const MOST_EDGES = 100;
const MOST_TURNS = 400;
const LEAST_SHARE = 0.7;
const NAME_OF_EDGES = /edge|road|bridge|link|wire|route|cost|fare|graph|간선/i;
const NAME_OF_TARGET = /^(to|next|nxt|dest|end|node|vertex)$/i;

/**
 * The item of a list that a loop's turn is at, if the variables of the loop's first line show it.
 * @param {Run} run It must be at a step of that turn.
 * @param {string} name
 * @param {Holder} holder
 * @param {{loop: LoopRun, turn: number}} now
 * @param {Map<string, Cell>} cells
 * @returns {Visit | undefined}
 */
function visitIn(run, name, holder, { loop, turn }, cells) {
  const { line } = run.steps[loop.turns[0]];
  const accesses = accessesTo(run, holder, cells);
  const rowSum = accesses.find((access) => access.line === line && access.indexes.length === 1)?.indexes[0];
  const names = namesIn(run.lines[line - 1]).filter((one) => !namesIn(rowSum ?? "").includes(one));
  const row = rowSum === undefined ? undefined : valueOfSum(rowSum, cells)?.text;
  const list = rowSum === undefined ? holder.value : row === undefined ? undefined : itemUnder(holder.value, row);
  if (!list || !hasItems(list) || list.length > MOST_EDGES) return undefined;
  const level = rowSum === undefined ? 0 : 1;
  const counter = accesses.find(({ indexes }) => names.includes(indexes[level]) && (level === 0 || indexes[0] === rowSum))?.indexes[level];
  if (counter === undefined && level === 0 && !run.lines[line - 1].includes(name.split(".").at(-1) ?? "")) return undefined;

  const held = new Set(names.flatMap((one) => (cells.get(one) && cells.get(one) !== holder.cell ? fieldsOf(/** @type {Cell} */ (cells.get(one)).value) : [])).map(({ text }) => text));
  /** @param {number} i */
  const isHeld = (i) => fieldsOf(itemAt(list, i)).length > 0 && fieldsOf(itemAt(list, i)).every(({ text }) => held.has(text));
  const fitting = upTo(0, list.length).filter(isHeld);
  const index = counter ? evaluate(counter, cells) : fitting.includes(turn) ? turn : fitting.length === 1 ? fitting[0] : NaN;
  return index >= 0 && index < list.length ? { row, rowSum, index, item: itemAt(list, index) } : undefined;
}

/**
 * The edge that the innermost loop over a graph is at.
 * @param {Run} run It must be at the step.
 * @param {Subject} subject
 * @param {Walk} walk
 * @param {Map<string, Cell>} cells
 */
export function visitNow(run, subject, walk, cells) {
  const { node } = run.steps[run.machine.at];
  const turns = turnsAt(run, run.machine.at, 4).filter(({ loop }) => run.steps[loop.turns[0]].node === node && walk.lines.has(run.steps[loop.turns[0]].line));
  return turns.map((now) => visitIn(run, subject.name, subject, now, cells)).find(Boolean);
}

/**
 * Rows of one length are a grid or a matrix, if they repeat a value or the run indexes their cells.
 * @param {Run} run
 * @param {Holder} holder
 */
function isTable(run, holder) {
  const { kind, items } = holder.value;
  const repeats = (/** @type {Value} */ row) => !row.items.some(hasItems) && new Set(row.items.map(({ text }) => text)).size < row.length;
  const isEven = kind !== "m" && items.every(({ length }) => length === items[0].length);
  return isEven && (items.length < 3 || items.some(repeats) || run.looks.some((look) => look.place.length > 1 && isSameHome(look, holder)));
}

/** @typedef {Home & {name: string, lines: Set<number>, visits: (Visit & {fields: string[], members: string[], looks: Look[]})[]}} Evidence */

/**
 * @param {Run} run It is left anywhere.
 * @returns {Evidence[]}
 */
function evidenceIn(run) {
  /** @type {Evidence[]} */
  const all = [];
  /** @param {number} step */
  const looksBefore = (step) => countUpTo(run.looks.length, (i) => run.looks[i].step < step);
  /** @type {Map<number, number>} */
  const tries = new Map();
  for (const loop of run.loops.filter(({ turns }) => turns[0] < STUDIED_STEPS)) {
    const { line, node } = run.steps[loop.turns[0]];
    for (const [turn, start] of loop.turns.entries()) {
      tries.set(line, (tries.get(line) ?? 0) + 1);
      if (start >= STUDIED_STEPS || Number(tries.get(line)) > MOST_TURNS) break;
      const end = loop.turns[turn + 1] ?? loop.end;
      // In some languages the loop's variable shows only on the first line of its body.
      run.machine.seek(start + 1 < end && run.steps[start + 1].node === node ? start + 1 : start);
      const cells = run.machine.visible();
      const named = new Map([...cells].map(([name, cell]) => [cell, name]));
      for (const [name, holder] of [...named].flatMap(([cell, one]) => holdersIn(one, cell))) {
        const { items } = holder.value;
        const visit = items.length <= MOST_EDGES && items.some(hasItems) ? visitIn(run, name, holder, { loop, turn }, cells) : undefined;
        if (!visit || (visit.row !== undefined && isTable(run, holder))) continue;
        let known = all.find((one) => isSameHome(one, holder) && (one.visits[0].row === undefined) === (visit.row === undefined));
        if (!known) all.push((known = { cell: holder.cell, base: holder.base, name, lines: new Set(), visits: [] }));
        const looks = run.looks.slice(looksBefore(start + 1), looksBefore(end)).filter(({ place }) => place.length === 1);
        const members = visit.item.kind === "r" ? visit.item.items.filter((_, i) => i % 2 === 0).map(({ text }) => text) : [];
        known.lines.add(line);
        known.visits.push({ ...visit, fields: fieldsOf(visit.item).map(({ text }) => text), members, looks });
      }
    }
  }
  return all;
}

/**
 * Which of an item's fields are vertices. Nothing unless the run leaves no doubt.
 * @param {Evidence} evidence
 */
function endsOf({ name, visits }) {
  const width = visits[0].fields.length;
  const rows = new Set(visits.map(({ row }) => row));
  const isOfRows = !rows.has(undefined);
  const count = isOfRows ? 1 : 2;
  if (width < count || width > 3 || visits.some(({ fields }) => fields.length !== width) || (!isOfRows && !NAME_OF_EDGES.test(name))) return undefined;
  /** @param {number} field */
  const votesFor = (field) => visits.filter(({ fields, looks }) => looks.some(({ place }) => String(place) === fields[field]) || (width === 1 && rows.has(fields[field]))).length;
  const ranked = upTo(0, width).map((field) => ({ field, votes: votesFor(field) })).sort((a, b) => b.votes - a.votes);
  const [last, rival] = ranked.slice(count - 1);
  const targets = upTo(0, width).filter((field) => NAME_OF_TARGET.test(visits[0].members[field] ?? ""));
  if (isOfRows && targets.length === 1) return targets;
  const isEnough = last.votes >= (width === 1 ? 0.3 : LEAST_SHARE) * visits.length || (width === count && /edge|adj|간선/i.test(name));
  // A list of buckets is walked in the same way, but its items never lead to other rows.
  const leadsOn = !isOfRows || /graph|adj|edge|tree/i.test(name) || visits.some(({ fields, row }) => fields[last.field] !== row && rows.has(fields[last.field]));
  return isEnough && leadsOn && last.votes !== rival?.votes ? ranked.slice(0, count).map(({ field }) => field).sort() : undefined;
}

/**
 * @param {Run} run It is left anywhere.
 * @returns {Walk[]}
 */
export function walksIn(run) {
  return evidenceIn(run).flatMap((evidence) => {
    const { cell, base, lines, visits } = evidence;
    const ends = endsOf(evidence);
    if (!ends) return [];
    const atEnds = visits.flatMap(({ fields, row, looks }) => looks.filter(({ place }) => String(place) !== row && ends.some((end) => fields[end] === String(place))));
    const companions = [...new Set(atEnds.filter((look) => !isSameHome(look, evidence)).map(({ name }) => name))];
    return [{ cell, base, lines, ends, companions, rowSum: visits[0].rowSum }];
  });
}
