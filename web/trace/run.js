// Plays a run once from end to end, and notes what the pictures need to know of the whole of it.

import { Machine } from "./machine.js";
import { evaluate } from "./sums.js";
import { hasItems, hasKeys, lengthBeforeRun, parseValue, sizeOf, told, valueOf } from "./value.js";

// Looking at every variable at every step would make a long trace slow to open.
const STUDIED_STEPS = 6000;
const NO_CELL = { value: valueOf("?"), names: new Set(), used: [], varies: false };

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

/** @param {Value} value */
const isShortList = (value) =>
  hasItems(value) && !hasKeys(value) && lengthBeforeRun(value) <= 10 && !value.items.some(hasItems);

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
  /** @type {Map<CallNode, Map<string, string>>} */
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
    for (const step of steps) this.#play(step);
    this.#chooseList();
  }

  /**
   * @param {SentChange} sent
   * @returns {Change}
   */
  #link([op, number, text, path, index, count, depth]) {
    const value = "N=X+".includes(op) ? parseValue(text) : NO_CELL.value;
    if (op === "N") this.#cells[number] = { value, names: new Set(), used: [], varies: false };
    const cell = this.#cells[number] ?? NO_CELL;
    const change = { op, cell, path, index, count, depth, value };
    if (op === "F") return { ...change, call: { name: text, slots: [] } };
    if (op === "V" && number > 0) {
      cell.names.add(text);
      return { ...change, name: text, slot: { name: text, cell } };
    }
    if ("N=".includes(op)) stretch(cell, path, value);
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
    if (result) node.result = told(parseValue(result), 12);
    if (printed) this.printing.push(index);
    if (printed) node.printsAt = Math.min(node.printsAt, index);
    if (index < STUDIED_STEPS) this.#noteLooks(line);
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
    const lists = [...this.machine.visible()].filter(([, { value }]) => isShortList(value));
    this.#lists.set(node, new Map(lists.map(([name, { value }]) => [name, told(value, 24)])));
  }

  /** Backtracking builds a list, which tells its calls apart better than their arguments do. */
  #chooseList() {
    /** @type {Map<string, number>} */
    const votes = new Map();
    for (const [node, lists] of this.#lists) {
      const above = node.parent?.name === node.name ? this.#lists.get(node.parent) : undefined;
      for (const [name, text] of lists) {
        const weight = /true|false/.test(text) ? 0.5 : 1;
        if (above && above.get(name) !== text) votes.set(name, (votes.get(name) ?? 0) + weight);
      }
    }
    const [best] = [...votes].sort((a, b) => b[1] - a[1]);
    for (const [node, lists] of this.#lists) node.choice = (best && lists.get(best[0])) ?? "";
    this.#lists.clear();
  }

  /**
   * A cell that is only read is in use too.
   * @param {number} line
   */
  #noteLooks(line) {
    let cells;
    for (const { name, accesses } of this.uses.values()) {
      for (const access of accesses) {
        if (access.line !== line) continue;
        const visible = (cells ??= this.machine.visible());
        const path = access.indexes.map((sum) => evaluate(sum, visible));
        const cell = visible.get(name);
        if (cell && path.every((index) => index >= 0)) stretch(cell, path);
      }
    }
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

/**
 * How many of the first `count` places hold, where those that do come first.
 * @param {number} count
 * @param {(place: number) => boolean} holds
 */
export function countUpTo(count, holds) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
