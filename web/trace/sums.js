// Looks up what the source names, such as `dist[next.to]`, in the variables of one step.

import { hasKeys, itemAt, partAt, sizeOf, valueOf } from "./value.js";

const PAIR = new Map([["first", 0], ["second", 1]]);

/** @param {Value | undefined} value */
export const numberOf = (value) => (value?.kind === "0" && Number.isInteger(Number(value.text)) ? Number(value.text) : NaN);

/**
 * The place among its items of what a map or a record has under a key, or -1.
 * @param {Value} value
 * @param {string} key
 */
function placeOfKey({ items }, key) {
  const place = items.findIndex((item, i) => i % 2 === 0 && item.text === key);
  return place < 0 ? -1 : place + 1;
}

/** @type {(value: Value, name: string) => number} */
const placeOfMember = (value, name) => (value.kind === "r" ? placeOfKey(value, name) : value.kind === "t" ? (PAIR.get(name) ?? -1) : -1);

/** @type {(value: Value, key: string) => Value | undefined} */
export const itemUnder = (value, key) => partAt(value, hasKeys(value) ? placeOfKey(value, key) : Number(key));

/**
 * Where a name such as `self.parent` leads. A method may name its object's members without `this`.
 * @param {string} name
 * @param {Map<string, Cell>} cells
 * @returns {Holder | undefined}
 */
export function holderOf(name, cells) {
  const parts = name.replace(/^this\./, "").split(".");
  if (cells.has("this") && (name.startsWith("this.") || !cells.has(parts[0]))) parts.unshift("this");
  const cell = cells.get(parts[0]);
  if (!cell) return undefined;
  const base = [];
  let { value } = cell;
  for (const member of parts.slice(1)) {
    const place = placeOfMember(value, member);
    if (place < 0) return undefined;
    base.push(place);
    value = itemAt(value, place);
  }
  return { cell, base, value };
}

/** @type {(a: Home | undefined, b: Home) => boolean} */
export const isSameHome = (a, b) => a?.cell === b.cell && a.base.join() === b.base.join();

/** @param {string} code */
export const namesIn = (code) => code.match(/(?<![.\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*/gu) ?? /** @type {string[]} */ ([]);

/**
 * Works out an expression such as `j-w[i]`. Nothing if that cannot be done.
 * @param {string} sum
 * @param {Map<string, Cell>} cells
 */
export function valueOfSum(sum, cells) {
  const tokens = sum.match(/\/\/|[^-+*/%()[\].]+|./g) ?? [];
  let next = 0;
  /** @param {string} token */
  const takes = (token) => tokens[next] === token && ++next > 0;
  /** @param {number} number */
  const whole = (number) => (Number.isInteger(number) ? valueOf("0", String(number)) : undefined);

  /** @returns {Value | undefined} */
  function atom() {
    if (takes("-")) return whole(-numberOf(atom()));
    if (takes("(")) return /** @type {const} */ ([total(), next++])[0];
    let name = tokens[next++] ?? "";
    if (name === "this" && takes(".")) name += `.${tokens[next++]}`;
    let value = /^\d+$/.test(name) ? valueOf("0", name) : holderOf(name, cells)?.value;
    for (;;) {
      if (takes(".")) {
        const member = tokens[next++];
        value = value && (member === "length" && !hasKeys(value) ? whole(sizeOf(value)) : partAt(value, placeOfMember(value, member)));
      } else if (takes("[")) {
        const index = total();
        next++;
        value = value && index && (numberOf(index) < 0 && !hasKeys(value) ? partAt(value, numberOf(index) + sizeOf(value)) : itemUnder(value, index.text));
      } else {
        return value;
      }
    }
  }

  // Languages do not agree on how to divide a negative number.
  /** @param {Value | undefined} value */
  const natural = (value) => (numberOf(value) >= 0 ? numberOf(value) : NaN);

  function product() {
    let result = atom();
    for (;;) {
      if (takes("*")) result = whole(numberOf(result) * numberOf(atom()));
      else if (takes("/") || takes("//")) result = whole(Math.floor(natural(result) / natural(atom())));
      else if (takes("%")) result = whole(natural(result) % natural(atom()));
      else return result;
    }
  }

  function total() {
    let result = product();
    for (;;) {
      if (takes("+")) result = whole(numberOf(result) + numberOf(product()));
      else if (takes("-")) result = whole(numberOf(result) - numberOf(product()));
      else return result;
    }
  }

  return total();
}

/**
 * NaN unless it is a whole number.
 * @type {(sum: string, cells: Map<string, Cell>) => number}
 */
export const evaluate = (sum, cells) => numberOf(valueOfSum(sum, cells));
