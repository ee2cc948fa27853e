// What the pictures that are made of cells share.

import { html } from "../dom.js";
import { touches } from "./subjects.js";
import { briefly, told } from "./value.js";

/**
 * The indexes to draw along one side: those in use, and of too many, those around the action.
 * @param {Subject} subject
 * @param {number} level
 * @param {number} length
 * @param {number} most
 */
export function spanOf({ value, used, changed, looks, pointers }, level, length, most) {
  const action = [...changed, ...looks, ...pointers.map(({ at }) => at)].map((path) => path[level]).filter((it) => it >= 0 && it < length);
  const needed = Math.max(used[level] ?? 0, 1);
  const isRoomy = value.kind === "a" ? length > 10 : length > 32 && needed < 0.75 * length;
  const end = isRoomy ? Math.min(length, Math.max(needed, ...action.map((it) => it + 1))) : length;
  // It moves half a window at a time, so that the cells mostly stay where they are.
  const half = most >> 1;
  const from = Math.max(0, Math.min(Math.floor(((action[0] ?? 0) - half / 2) / half) * half, end - most));
  return { from, to: Math.min(from + most, end), isCut: Math.min(from + most, end) < length };
}

/**
 * One cell, which jumps to its next change when it is chosen.
 * @param {string} tag
 * @param {Subject} subject
 * @param {number[]} place
 * @param {Value} value
 */
export function cellOf(tag, subject, place, value) {
  const text = briefly(value);
  const cell = html(tag, { class: "item", "data-path": place.join(), title: `[${place.join("][")}] = ${told(value, 200)}` }, text);
  cell.classList.toggle("blank", ["0", "F", "?", "null", "None", "."].includes(text));
  cell.classList.toggle("unset", value.kind === "?");
  cell.classList.toggle("changed", touches(subject.changed, place));
  cell.classList.toggle("looked", subject.looks.some((path) => path.length >= place.length && touches([path], place)));
  return cell;
}

export const ellipsis = (tag = "span") => html(tag, { class: "more" }, "…");
