// A result belongs to the text that was judged. These carry its places over to what has been typed since.

import { diff } from "@codemirror/merge";
import { ChangeSet, Text } from "@codemirror/state";

/** @param {string} text */
const documentOf = (text) => Text.of(text.split("\n"));

/**
 * @param {string} before
 * @param {string} after
 */
export function changesBetween(before, after) {
  const changes = diff(before, after, { scanLimit: 2000 }).map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: after.slice(fromB, toB) }));
  return ChangeSet.of(changes, before.length);
}

/**
 * Where a place of the judged text is now. With no column, it is the whole line without its indent.
 * @param {string} judged
 * @param {string} now
 * @returns {(place: {line: number, column?: number, length?: number}) => {from: number, to: number, isIntact: boolean}}
 */
export function carrier(judged, now) {
  const [text, present, changes] = [documentOf(judged), documentOf(now), changesBetween(judged, now)];
  /** @type {(all: string, line: string) => number} */
  const count = (all, line) => all.split("\n").filter((one) => one === line).length;
  return ({ line, column = 0, length = 0 }) => {
    const whole = text.line(Math.max(1, Math.min(line, text.lines)));
    const upTo = (/** @type {number} */ letters) => whole.from + [...whole.text].slice(0, letters).join("").length;
    const [from, to] = column > 0 ? [upTo(column - 1), upTo(column - 1 + length)] : [whole.from + whole.text.search(/\S|$/), whole.to];
    const start = changes.mapPos(from, 1);
    const end = Math.max(start, changes.mapPos(to, -1));
    // Of two equal lines, nothing tells which one has been deleted.
    const isIntact = present.lineAt(start).text === whole.text && (!whole.text.trim() || count(now, whole.text) >= count(judged, whole.text));
    return { from: start, to: end, isIntact };
  };
}

/**
 * The text of now with the fix in it. Null if the lines that the fix changes have been edited since.
 * @param {string} judged
 * @param {string} mended
 * @param {string} now
 */
export function withFix(judged, mended, now) {
  const [text, fix, edits] = [documentOf(judged), changesBetween(judged, mended), changesBetween(judged, now)];
  const carry = carrier(judged, now);
  let clashes = false;
  fix.iterChangedRanges((from, to) => {
    for (let line = text.lineAt(from).number; line <= text.lineAt(to).number; line++) clashes ||= !carry({ line }).isIntact;
  });
  return clashes ? null : fix.map(edits).apply(documentOf(now)).toString();
}

/**
 * Whether the text of now is nearer to the mended one than to the judged one.
 * @param {string} judged
 * @param {string} mended
 * @param {string} now
 */
export function hasFix(judged, mended, now) {
  const distanceFrom = (/** @type {string} */ text) => {
    let distance = 0;
    changesBetween(text, now).iterChangedRanges((fromA, toA, fromB, toB) => (distance += toA - fromA + toB - fromB));
    return distance;
  };
  return distanceFrom(mended) < distanceFrom(judged);
}
