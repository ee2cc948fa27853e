// The pictures of what has its items in a line.

import { html } from "../dom.js";
import { cellOf, ellipsis, spanOf } from "./cells.js";
import { touches } from "./subjects.js";
import { briefly, itemAt, partAt, sizeOf, told, upTo } from "./value.js";

const MOST_IN_ROW = 48;
const MOST_IN_LINE = 14;

/** @param {Subject} subject */
const takenFrom = ({ taken, changed }) =>
  changed.some((path) => path.length === 0) ? [] : taken.map((value) => html("span", { class: "item taken" }, briefly(value)));

/**
 * A list or a string, with its indexes below and the variables that point into it above.
 * @param {Subject} subject
 */
export function drawRow(subject) {
  const { value, pointers, range } = subject;
  const { from, to, isCut } = spanOf(subject, 0, sizeOf(value), MOST_IN_ROW);
  // An index may rest just outside, as the end of a search does.
  const isPointed = (/** @type {number} */ i) => pointers.some(({ at }) => at[0] === i);
  const places = upTo(from === 0 && isPointed(-1) ? -1 : from, !isCut && isPointed(to) ? to + 1 : to);
  const columns = places.map((i) => {
    const item = partAt(value, i);
    const names = pointers.filter(({ at }) => at[0] === i).map(({ label }) => label.split(",")[0]);
    const cell = item ? cellOf("span", subject, [i], item) : html("span", { class: "item outside" });
    const column = html("span", { class: "column" }, html("b", {}, [...new Set(names)].join(" ")), cell, html("small", {}, String(i)));
    column.classList.toggle("ruled-out", range !== undefined && (i < range[0] || i > range[1]));
    return column;
  });
  const row = html("div", { class: "line-up" }, ...(from > 0 ? [ellipsis()] : []), ...columns);
  if (isCut || value.more > 0) row.append(ellipsis());
  return row;
}

/**
 * Its two ends, if it is long.
 * @param {Subject} subject
 * @param {number} [most]
 */
function endsOf(subject, most = MOST_IN_LINE) {
  const { value } = subject;
  /** @type {(from: number, to: number) => HTMLElement[]} */
  const cells = (from, to) => upTo(from, to).map((i) => cellOf("span", subject, [i], itemAt(value, i)));
  if (value.length <= most) return cells(0, value.length);
  return [...cells(0, most / 2), ellipsis(), ...cells(value.length - most / 2, value.length)];
}

/** @type {(subject: Subject, words: Words) => HTMLElement} */
export function drawQueue(subject, words) {
  const isQueue = subject.value.kind === "q" || subject.shape === "queue";
  const [front, back] = isQueue ? [`← ${words.front}`, `← ${words.back}`] : [`⇄ ${words.front}`, `${words.back} ⇄`];
  const tube = html("span", { class: "tube" }, ...endsOf(subject));
  return html("div", { class: "queue" }, ...takenFrom(subject), html("small", {}, front), tube, html("small", {}, back));
}

/** @type {(subject: Subject, words: Words) => HTMLElement} */
export function drawStack(subject, words) {
  const cells = endsOf(subject, 10);
  if (subject.shape !== "front-stack" || subject.value.kind === "s") cells.reverse();
  return html("div", { class: "stack" }, ...takenFrom(subject), html("small", {}, `↓ ${words.top}`), html("span", { class: "tube" }, ...cells));
}

/** @param {Subject} subject */
export const drawSet = (subject) => html("div", { class: "bag" }, ...endsOf(subject, MOST_IN_ROW), ...takenFrom(subject));

/**
 * A map or a record. Of a long one, the entries around the change.
 * @param {Subject} subject
 */
export function drawEntries(subject) {
  const { value, changed } = subject;
  const count = value.length / 2;
  const from = Math.max(0, Math.min(((changed[0]?.[0] ?? 0) >> 1) - MOST_IN_LINE / 2, count - MOST_IN_LINE));
  const rows = upTo(from, Math.min(count, from + MOST_IN_LINE)).map((i) => {
    const [key, item] = [itemAt(value, 2 * i), itemAt(value, 2 * i + 1)];
    const cell = cellOf("td", subject, [2 * i + 1], item);
    cell.textContent = told(item, 60);
    cell.removeAttribute("title");
    const heading = html("th", {}, value.kind === "r" ? key.text : `${told(key)} →`);
    heading.classList.toggle("changed", touches(changed, [2 * i]));
    return html("tr", {}, heading, cell);
  });
  const gap = () => html("tr", {}, ellipsis("th"));
  return html("table", { class: "entries" }, ...(from > 0 ? [gap()] : []), ...rows, ...(from + MOST_IN_LINE < count ? [gap()] : []));
}
