// The variables of a JavaScript program, and what puri has heard of them.

const { MOST_ITEMS, Speller, isList, isObject, isShown } = require("./puri_spelling.cjs");
const steps = require("./puri_steps.cjs");

/**
 * What the line in hand may change. After a gap there is none, and anything may have changed.
 * @typedef {object} Writes
 * @property {string} names Each has a space on both sides, and a `+` if only its end changes.
 * @property {Map<number, { name: string, indexes: unknown[] }>} parts By their places in the source.
 */

/** A variable that costs more than this to look at gets so much attention for each step. */
const CHEAP = 200;
/** What may be spent on large variables: on any of them, and on those that a line names. */
const effort = { spare: 8_000_000, named: 30_000_000 };
/** The value of a variable that the program cannot read yet. */
const UNDECLARED = Symbol();

/** @type {Map<unknown, Cell>} */
const cellsByObject = new Map();
/** @type {number[]} */
const freeNumbers = [];
let cellCount = 0;

/** One value, which several variables may share. */
class Cell {
  number = freeNumbers.pop() ?? ++cellCount;
  users = 0;
  sent = "";
  hasPartsSent = false;
  cost = 0;
  idle = 0;

  /** @param {unknown} value */
  constructor(value) {
    this.value = value;
    this.sendWhole("N");
  }

  /** @param {"N" | "W" | "w"} event */
  sendWhole(event) {
    const speller = new Speller();
    const [old, text] = [this.sent, speller.spell(this.value)];
    if (event === "N") {
      steps.add(`N ${this.number} ${text}`);
    } else if (text !== old || this.hasPartsSent) {
      const shorter = Math.min(old.length, text.length);
      let [front, back] = [0, 0];
      while (front < shorter && old[front] === text[front]) front++;
      while (front + back < shorter && old[old.length - 1 - back] === text[text.length - 1 - back]) back++;
      steps.add(`${event} ${this.number} ${front} ${back} ${text.slice(front, text.length - back)}`);
    }
    this.sent = text;
    this.hasPartsSent = false;
    this.cost = text.length + speller.extraCost;
    this.idle = 0;
  }

  /**
   * @param {unknown[]} indexes
   * @returns {boolean} False if only a look at the whole value will do.
   */
  sendPart(indexes) {
    let part = this.value;
    const path = [];
    for (const index of indexes) {
      if (!isList(part) || typeof index !== "number" || !(index in part) || index >= MOST_ITEMS) break;
      path.push(index);
      part = part[index];
    }
    if (path.length === 0) return false;
    const text = new Speller().spell(part);
    if (text.length > CHEAP) effort.named -= text.length;
    if (text.length > CHEAP && effort.named < 0) return false;
    steps.add(`P ${this.number} ${path.length} ${path.join(" ")} ${text}`);
    this.hasPartsSent = true;
    return true;
  }

  sendEnd() {
    if (!isList(this.value) || this.value.length >= MOST_ITEMS) return false;
    steps.add(`E ${this.number} ${this.value.length} ${new Speller().spell(this.value.at(-1))}`);
    this.hasPartsSent = true;
    return true;
  }

  /**
   * @param {string} name
   * @param {Writes | undefined} writes
   */
  sendChanges(name, writes) {
    if (this.cost > CHEAP) effort.spare -= this.cost;
    if (this.cost <= CHEAP || effort.spare > 0 || writes === undefined) return this.sendWhole("W");
    const needsWhole =
      writes.names.includes(` ${name} `) ||
      (writes.names.includes(` +${name} `) && !this.sendEnd()) ||
      [...writes.parts.values()].some((part) => part.name === name && !this.sendPart(part.indexes));
    if (needsWhole) effort.named -= this.cost;
    if (needsWhole && effort.named > 0) return this.sendWhole("W");
    if (++this.idle * CHEAP >= 4 * this.cost) this.sendWhole("w");
  }
}

/** A function that is written within another has that one's variables too. */
class Variable {
  /** @type {unknown} */
  value = UNDECLARED;
  /** @type {Cell | undefined} */
  cell;
  /** The calls that have it. */
  users = 0;

  /**
   * @param {number} site Where the source declares it.
   * @param {string} name
   * @param {() => unknown} read
   */
  constructor(site, name, read) {
    this.site = site;
    this.name = name;
    this.read = read;
  }

  release() {
    const { cell } = this;
    this.cell = undefined;
    this.value = UNDECLARED;
    if (cell === undefined || --cell.users > 0) return;
    cellsByObject.delete(cell.value);
    // Otherwise a call further out shows it until that call goes on.
    if (this.users <= 1) freeNumbers.push(cell.number);
  }

  /** @param {unknown} value */
  rebind(value) {
    const shared = cellsByObject.get(value);
    if (isShown(value) && shared === undefined && this.cell?.users === 1) {
      // With the same cell, only the difference is sent.
      cellsByObject.delete(this.cell.value);
      this.cell.value = value;
      this.cell.sendWhole("W");
    } else {
      const cell = isShown(value) ? (shared ?? new Cell(value)) : undefined;
      if (cell !== undefined) cell.users++;
      this.release();
      this.cell = cell;
    }
    this.value = value;
    if (this.cell !== undefined && isObject(value)) cellsByObject.set(value, this.cell);
  }

  /** @param {Writes | undefined} writes */
  sendChanges(writes) {
    let value;
    try {
      value = this.read();
    } catch {
      return;
    }
    if (!Object.is(value, this.value)) this.rebind(value);
    else if (isObject(value)) this.cell?.sendChanges(this.name, writes);
  }
}

module.exports = { Variable };
