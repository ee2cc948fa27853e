import { open, valueOf } from "./value.js";

/**
 * Does a change to a value, or undoes it.
 * @param {Change} change
 * @param {boolean} forward
 */
function changeValue(change, forward) {
  const { cell, path, value } = change;
  let parent;
  let part = cell.value;
  for (const index of path) {
    open(part, index);
    [parent, part] = [part, part.items[index]];
  }
  if (change.op === "X") {
    open(part, part.length);
    const { index, count } = change;
    const taken = part.items.slice(index, index + count);
    if (value.items.length < 1000) part.items.splice(index, count, ...value.items);
    else part.items = part.items.slice(0, index).concat(value.items, part.items.slice(index + count));
    part.length = part.items.length;
    [change.count, value.items] = [value.items.length, taken];
    return;
  }
  let next = value;
  if (change.op === "=") change.value = part;
  else next = valueOf('"', forward ? part.text + value.text : part.text.slice(0, part.text.length - value.text.length));
  if (parent) parent.items[path[path.length - 1]] = next;
  else cell.value = next;
}

/** A program's variables after one of its steps, which can move to any other. */
export class Machine {
  /**
   * The first holds the globals.
   * @type {Call[]}
   */
  calls = [{ name: "", slots: [] }];
  /** @type {TraceStep[]} */
  steps = [];
  at = -1;

  /**
   * @param {Change} change
   * @param {boolean} forward
   */
  apply(change, forward) {
    if (change.op === "V") {
      const { slots } = this.calls[change.depth];
      [slots[change.index], change.slot] = [change.slot, slots[change.index]];
    } else if (change.op === "F" || change.op === "D") {
      if (change.call) this.calls.push(change.call);
      change.call = change.call ? undefined : this.calls.pop();
    } else if (change.op !== "N") {
      changeValue(change, forward);
    }
  }

  /** @param {number} index */
  seek(index) {
    while (this.at < index) {
      for (const change of this.steps[++this.at].changes) this.apply(change, true);
    }
    while (this.at > index) {
      const { changes } = this.steps[this.at--];
      for (let i = changes.length - 1; i >= 0; i--) this.apply(changes[i], false);
    }
  }

  /** The variables in sight by their names: the globals, those that a lambda sees, and the call's own. */
  visible() {
    const { calls } = this;
    let outer = calls.length - 1;
    while (calls[outer].name.startsWith("λ")) outer--;
    /** @type {Map<string, Cell>} */
    const cells = new Map();
    for (const depth of new Set([0, outer, calls.length - 1])) {
      for (const slot of calls[depth].slots) if (slot) cells.set(slot.name, slot.cell);
    }
    return cells;
  }
}
