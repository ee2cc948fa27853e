/** @type {Value[]} */
const NO_ITEMS = [];
const LONG_RUN = 8;
const MOST_FIELDS = 6;
const utf8 = new TextDecoder();

/** @type {(kind: string, text?: string, items?: Value[]) => Value} */
export const valueOf = (kind, text = "", items = NO_ITEMS) => ({ kind, text, items, length: items.length, more: 0 });

/** @param {Value} value */
export const hasItems = (value) => value.kind >= "a" && value.kind <= "z";
/** @param {Value} value */
export const hasKeys = (value) => value.kind === "m" || value.kind === "r";
/** @type {(list: Value, index: number) => Value} */
export const itemAt = (list, index) => list.items[Math.min(index, list.items.length - 1)];
/** @type {(from: number, to: number) => number[]} */
export const upTo = (from, to) => Array.from({ length: Math.max(to - from, 0) }, (_, i) => from + i);

/** @param {string} word */
function unescaped(word) {
  if (!word.includes("%")) return word;
  const bytes = word.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return utf8.decode(Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
}

/**
 * Reads what `spelling_of` in src/trace/value.cpp writes.
 * @param {string} spelling
 */
export function parseValue(spelling) {
  const words = spelling.split(" ");
  let next = 0;
  /** @returns {Value} */
  const read = () => {
    const word = words[next++];
    if (word[0] !== "[") return /^[-\d]/.test(word) ? valueOf("0", word) : valueOf(word[0], unescaped(word.slice(1)));
    const value = valueOf(word[1], unescaped(word.slice(2)), []);
    while (words[next] !== "]") {
      if (words[next][0] === "*") value.length = Number(words[next++].slice(1));
      else if (words[next][0] === "+") value.more = Number(words[next++].slice(1));
      else value.length = value.items.push(read());
    }
    next++;
    return value;
  };
  return read();
}

/** @type {(value: Value) => Value} */
const copyOf = (value) => (hasItems(value) ? { ...value, items: value.items.map(copyOf) } : value);

/**
 * Gives an index an item of its own, and keeps one more to stand for the rest.
 * @param {Value} list
 * @param {number} index
 */
export function open({ items, length }, index) {
  while (items.length < Math.min(index + 2, length)) items.push(copyOf(items[items.length - 1]));
}

/** @type {(a: Value, b: Value) => boolean} */
const isSame = (a, b) =>
  a === b ||
  (a.kind === b.kind &&
    a.text === b.text &&
    a.length === b.length &&
    (a.items.length > b.items.length ? a : b).items.every((_, i) => isSame(itemAt(a, i), itemAt(b, i))));

/**
 * The length without the run of equal items at its end.
 * @param {Value} list
 */
export function lengthBeforeRun({ items }) {
  let length = items.length;
  while (length > 0 && isSame(items[length - 1], items[items.length - 1])) length--;
  return length;
}

/**
 * A string is a row of letters here.
 * @type {(value: Value, index: number) => Value | undefined}
 */
export function partAt(value, index) {
  if (value.kind === '"') return value.text[index] ? valueOf('"', value.text[index]) : undefined;
  return index >= 0 && index < value.length ? itemAt(value, index) : undefined;
}

/** @param {Value} value */
export const sizeOf = (value) => (value.kind === '"' ? value.text.length : value.length);

/**
 * The few plain values that an item is made of, such as a cell's row and column. Nothing for more.
 * @param {Value} item
 */
export function fieldsOf(item) {
  if (!hasItems(item)) return [item];
  const fields = item.kind === "r" ? item.items.filter((_, i) => i % 2 === 1) : upTo(0, Math.min(item.length, MOST_FIELDS + 1)).map((i) => itemAt(item, i));
  return "tlar".includes(item.kind) && fields.length <= MOST_FIELDS && !fields.some(hasItems) ? fields : [];
}

/**
 * Those of `all` that `others` lacks, where each of the others stands for one at most.
 * @param {string[]} all
 * @param {string[]} others
 * @returns {number[]} Their places.
 */
export function placesNotIn(all, others) {
  /** @type {Map<string, number>} */
  const spare = new Map();
  for (const text of others) spare.set(text, (spare.get(text) ?? 0) + 1);
  return upTo(0, all.length).filter((i) => {
    const count = spare.get(all[i]) ?? 0;
    spare.set(all[i], count - 1);
    return count <= 0;
  });
}

/**
 * As a programmer would write it, cut soon after `room` characters.
 * @param {Value} value
 * @returns {string}
 */
export function told(value, room = 40) {
  if (value.kind === '"') return JSON.stringify(value.text.length > room ? `${value.text.slice(0, room)}…` : value.text);
  if (!hasItems(value)) return value.text || (value.kind === "N" ? "null" : "?");
  const [opening, closing] = "tr".includes(value.kind) ? "()" : "me".includes(value.kind) ? "{}" : "[]";
  const beforeRun = hasKeys(value) ? value.length : lengthBeforeRun(value);
  const shown = value.length - beforeRun > LONG_RUN ? beforeRun + 1 : value.length;
  let text = "";
  let i = value.kind === "r" ? 1 : 0;
  for (; i < shown && text.length < room; i += value.kind === "r" ? 2 : 1) {
    text += (!text ? "" : value.kind === "m" && i % 2 === 1 ? ": " : ", ") + told(itemAt(value, i), room - text.length);
  }
  return opening + text + (i < value.length || value.more > 0 ? ", …" : "") + closing;
}

/**
 * For a cell of a picture, where quotes would be noise.
 * @param {Value} value
 */
export function briefly(value) {
  if (value.kind === "!") return value.text === "true" ? "T" : "F";
  if (value.kind === '"' && value.text.trim()) return value.text.length > 24 ? `${value.text.slice(0, 24)}…` : value.text;
  return told(value, 24);
}
