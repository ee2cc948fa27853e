// Plays a run once from end to end, and notes what the pictures need to know of the whole of it.

import { labelChoices, shortListsIn } from "./choices.js";
import { looksAt } from "./looks.js";
import { Machine } from "./machine.js";
import { countUpTo } from "./search.js";
import { evaluate } from "./sums.js";
import { hasItems, lengthBeforeRun, parseValue, sizeOf, told, valueOf } from "./value.js";
import { Queues } from "./waiting.js";

// Looking at every variable at every step would make a long trace slow to open.
export const STUDIED_STEPS = 6000;
const NO_CELL = { value: valueOf("?"), names: new Set(), used: [], setAt: [], beganBlank: false, varies: false };

/** @type {(name: string, start: number, parent?: CallNode) => CallNode} */
const nodeOf = (name, start, parent) => ({
  name, label: "", choice: "", result: "", start, end: Infinity, printsAt: Infinity, parent, children: [],
});

/**
 * @param {Cell} cell
 * @param {number[]} path
 * @param {Value} [value] What is now there.
 */
function stretch({ used }, path, value) {
  path.slice(0, 2).forEach((index, level) => (used[level] = Math.max(used[level] ?? 0, index + 1)));
  if (!value || path.length > 1) return;
  const length = hasItems(value) ? lengthBeforeRun(value) : sizeOf(value);
  used[path.length] = Math.max(used[path.length] ?? 0, length);
  if (path.length > 0) return;
  for (const row of value.items) used[1] = Math.max(used[1] ?? 0, hasItems(row) ? lengthBeforeRun(row) : sizeOf(row));
}

export class Run {
  machine = new Machine();
  root = nodeOf("", 0);
  /** The functions that call themselves. */
  recursive = new Set();
  /** @type {Rung[]} */
  rungs = [];
  /**
   * The function that each line belongs to.
   * @type {Map<number, string>}
   */
  owners = new Map();
  /**
   * The steps that print.
   * @type {number[]}
   */
  printing = [];
  /**
   * What the first steps index, in order.
   * @type {Look[]}
   */
  looks = [];
  /** @type {Map<number, {name: string, indexes: string[]}[]>} */
  accessesByLine = new Map();
  /**
   * For each line and index, the lines that had last set that variable when the line ran.
   * @type {Map<string, Set<number>>}
   */
  #setters = new Map();
  queues = new Queues();
  /** Each time that one of these goes on looks like a call, so they get no tree. */
  #generators = new Set();
  /** @type {Map<CallNode, ReturnType<typeof shortListsIn>>} */
  #lists = new Map();
  /** @type {Map<string, number>} */
  #open = new Map();
  /** @type {Cell[]} */
  #cells = [];
  #node = this.root;

  /** @param {SentRun} sent */
  constructor({ lines, steps, loops, uses, halvings }) {
    this.lines = lines;
    this.loops = loops;
    this.halvings = halvings;
    this.uses = new Map(uses.map((use) => [use.name, use]));
    this.steps = this.machine.steps;
    for (const { name, accesses } of uses) {
      for (const { line, indexes } of accesses) this.accessesByLine.set(line, [...(this.accessesByLine.get(line) ?? []), { name, indexes }]);
    }
    for (const step of steps) this.#play(step);
    for (const name of this.#generators) this.recursive.delete(name);
    labelChoices(this.#lists);
    this.#lists.clear();
  }

  /**
   * @param {SentChange} sent
   * @returns {Change}
   */
  #link([op, number, text, path, index, count, depth]) {
    const value = "N=X+".includes(op) ? parseValue(text) : NO_CELL.value;
    if (op === "N") this.#cells[number] = { value, names: new Set(), used: [], setAt: [], beganBlank: lengthBeforeRun(value) === 0, varies: false };
    const cell = this.#cells[number] ?? NO_CELL;
    const change = { op, cell, path, index, count, depth, value };
    if (op === "F") return { ...change, call: { name: text, slots: [] } };
    if (op === "V" && number > 0) {
      cell.names.add(text);
      return { ...change, name: text, slot: { name: text, cell } };
    }
    if ("N=".includes(op)) stretch(cell, path, value);
    if ("N=".includes(op) && value.kind === "0" && path.length === 0) cell.setAt.push(this.steps.length);
    if (op === "X") stretch(cell, [...path, index + value.length - 1]);
    if ("=X+".includes(op)) cell.varies = true;
    return change;
  }

  /** @param {Change} change */
  #followCalls({ op, call }) {
    const node = this.#node;
    if (op === "F" && call) {
      const depth = this.#open.get(call.name) ?? 0;
      if (depth > 0) this.recursive.add(call.name);
      this.#open.set(call.name, depth + 1);
      node.children.push((this.#node = nodeOf(call.name, this.steps.length, node)));
    } else if (op === "D" && node.parent) {
      this.#open.set(node.name, (this.#open.get(node.name) ?? 0) - 1);
      node.end = this.steps.length - 1;
      this.#node = node.parent;
    }
  }

  /** @param {SentStep} sent */
  #play([sort, line, sent, printed, result, skipped]) {
    const { machine } = this;
    const changes = sent.map((it) => {
      const change = this.#link(it);
      this.#followCalls(change);
      machine.apply(change, true);
      return change;
    });
    const node = this.#node;
    const index = ++machine.at;
    this.steps.push({ sort, line, depth: machine.calls.length - 1, changes, printed, result, skipped, node });
    if (sort === "L") this.owners.set(line, node.name);
    if (sort === "C") this.#label(node);
    if (sort === "R" && node.start === index) this.#generators.add(node.name);
    if (result) node.result = told(parseValue(result), 12);
    if (printed) this.printing.push(index);
    if (printed) node.printsAt = Math.min(node.printsAt, index);
    if (index < STUDIED_STEPS) this.#study(changes, index);
    for (const names of this.halvings) {
      if (changes.some(({ cell }) => cell.names.has(names.middle))) this.#noteHalving(names, index);
    }
  }

  /** @param {CallNode} node */
  #label(node) {
    const { slots } = this.machine.calls[this.machine.calls.length - 1];
    const plain = slots.flatMap((slot) => (slot && !hasItems(slot.cell.value) ? [told(slot.cell.value, 8)] : []));
    node.label = plain.slice(-4).join(", ");
    if (node.start > STUDIED_STEPS) return;
    this.#lists.set(node, shortListsIn(this.machine.visible()));
  }

  /**
   * @param {Change[]} changes
   * @param {number} step
   */
  #study(changes, step) {
    for (const look of looksAt(this)) {
      this.looks.push(look);
      // A cell that is only read is in use too.
      if (look.base.length === 0) stretch(look.cell, look.place);
    }
    const { line } = this.steps[step];
    for (const name of this.accessesByLine.get(line)?.flatMap(({ indexes }) => indexes) ?? []) {
      const key = `${line} ${name}`;
      this.#setters.set(key, (this.#setters.get(key) ?? new Set()).add(this.#setterOf(this.machine.visible().get(name))));
    }
    for (const cell of new Set(changes.map((change) => change.cell))) {
      if ("qdsh".includes(cell.value.kind) || /queue|stack|heap/.test(this.shapeOf(cell))) this.queues.note(cell, step);
    }
  }

  /** @param {Cell | undefined} cell */
  #setterOf(cell) {
    const steps = cell?.setAt ?? [];
    return this.steps[steps[countUpTo(steps.length, (i) => steps[i] <= this.machine.at) - 1]]?.line ?? 0;
  }

  /**
   * Whether an index is now the counter of a loop that never leads to this access, as `i` so often is.
   * @param {Access} access
   * @param {Map<string, Cell>} cells
   */
  isLentOut({ line, indexes }, cells) {
    return indexes.some((name) => {
      const setter = this.#setterOf(cells.get(name));
      return /^\s*for\b/.test(this.lines[setter - 1] ?? "") && setter !== line && this.#setters.get(`${line} ${name}`)?.has(setter) === false;
    });
  }

  /** @param {Cell} cell */
  shapeOf({ names }) {
    return [...names].map((name) => this.uses.get(name)?.shape).find(Boolean) ?? "";
  }

  /**
   * @param {Halving} names
   * @param {number} step
   */
  #noteHalving(names, step) {
    const cells = this.machine.visible();
    const [low, middle, high] = [names.low, names.middle, names.high].map((name) => evaluate(name, cells));
    if (!(low <= middle && middle <= high)) return;
    /** @type {Rung | undefined} */
    let outer = this.rungs.at(-1);
    while (outer && !(outer.names === names && outer.low <= low && high <= outer.high && high - low < outer.high - outer.low)) {
      outer = outer.outer;
    }
    this.rungs.push({ step, names, low, middle, high, node: this.#node, outer });
  }

  /**
   * The latest halving of a search whose variables are still in sight.
   * @param {number} index
   */
  rungAt(index) {
    const rung = this.rungs[countUpTo(this.rungs.length, (i) => this.rungs[i].step <= index) - 1];
    return rung?.node.name === this.steps[index].node.name ? rung : undefined;
  }
}
