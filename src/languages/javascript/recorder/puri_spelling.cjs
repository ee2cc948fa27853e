// Spells JavaScript's values, as src/trace/value.hpp reads them.

const { EventEmitter } = require("node:events");

const MOST_ITEMS = 200_000;
const MOST_LETTERS = 100_000;
const DEEPEST = 24;
const LONG_RUN = 8;
const UNSHOWN = "~%E2%80%A6";
const SEEN_ABOVE = "~%E2%86%A9";

/** @param {string} text */
function escaped(text) {
  const inHex = (/** @type {string} */ run) => Buffer.from(run).toString("hex").replace(/../g, "%$&");
  return text.replace(/[^!-$&-~]+/g, inHex);
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/**
 * Modules, functions, streams and iterators are no part of the state that a learner follows.
 * @param {unknown} value
 */
function isShown(value) {
  if (!isObject(value)) return typeof value !== "function" && typeof value !== "symbol";
  if (isList(value)) return !Buffer.isBuffer(value);
  const isTool = [EventEmitter, Promise, RegExp].some((kind) => value instanceof kind);
  const hasTools = ["readFileSync", "createInterface", "log", "next"].some(
    (name) => typeof Reflect.get(value, name) === "function",
  );
  return !isTool && !hasTools;
}

/** @param {unknown} value */
function spellPlain(value) {
  if (typeof value === "number") return Number.isFinite(value) ? String(value) : `~${value}`;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "boolean") return `!${value}`;
  if (typeof value === "string") {
    return `"${escaped(value.length > MOST_LETTERS ? `${value.slice(0, MOST_LETTERS)}…` : value)}`;
  }
  if (value === undefined) return "?";
  return value === null ? "N" : UNSHOWN;
}

class Speller {
  itemsLeft = MOST_ITEMS;
  /** About how many letters of text the work was worth, beyond the text itself. */
  extraCost = 0;
  /** @type {Set<object>} What it is within, and the instances that it has spelt already. */
  seen = new Set();
  depth = 0;

  /**
   * @param {unknown} value
   * @returns {string}
   */
  spell(value) {
    this.itemsLeft--;
    if (!isObject(value)) return spellPlain(value);
    if (this.seen.has(value)) return SEEN_ABOVE;
    if (this.depth === DEEPEST || !isShown(value)) return UNSHOWN;
    this.seen.add(value);
    this.depth++;
    const text = this.spellCompound(value);
    this.depth--;
    if (!text.startsWith("[r")) this.seen.delete(value);
    return text;
  }

  /** @param {object} value */
  spellCompound(value) {
    if (isList(value)) return this.row(value);
    if (value instanceof Set) return this.items("e", value, value.size);
    // `map[key] = value` on a Map makes a field, and no entry.
    if (value instanceof Map && value.size > 0) return this.pairs("m", value, value.size);
    const fields = Object.entries(value).filter(([, field]) => typeof field !== "function");
    const type = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    return this.pairs(type === "Object" || type === "Map" ? "m" : `r${escaped(type)}`, fields, fields.length);
  }

  /**
   * @param {string} sign
   * @param {Iterable<[unknown, unknown]>} pairs
   * @param {number} count
   */
  pairs(sign, pairs, count) {
    let text = `[${sign}`;
    let spelt = 0;
    for (const [key, value] of pairs) {
      if (this.itemsLeft <= 0) return `${text} +${2 * (count - spelt)} ]`;
      text += ` ${this.spell(key)} ${this.spell(value)}`;
      spelt++;
    }
    return `${text} ]`;
  }

  /**
   * @param {string} sign
   * @param {Iterable<unknown>} items
   * @param {number} length
   * @param {number} count The last of so many repeats up to the length.
   */
  items(sign, items, length, count = length) {
    let text = `[${sign}`;
    let spelt = 0;
    for (const item of items) {
      if (spelt === count) return `${text} *${length} ]`;
      if (this.itemsLeft <= 0) return `${text} +${length - spelt} ]`;
      text += ` ${this.spell(item)}`;
      spelt++;
    }
    return `${text} ]`;
  }

  /**
   * A long run of one plain value at the end is spelt once.
   * @param {unknown[]} items
   */
  row(items) {
    const last = items[items.length - 1];
    let start = items.length;
    while (start > 0 && !isObject(last) && items[start - 1] === last) start--;
    const run = items.length - start;
    this.extraCost += run / 16;
    return this.items("l", items, items.length, run >= LONG_RUN ? start + 1 : items.length);
  }
}

module.exports = { MOST_ITEMS, Speller, isList, isObject, isShown };
