// Lays out the variables of one step, each as the picture that suits it.

import { html } from "../dom.js";
import { drawCalls } from "./calls.js";
import { drawGrid, isGrid } from "./grid.js";
import { drawHeap } from "./heap.js";
import { drawLadder } from "./ladder.js";
import { drawWheels } from "./rings.js";
import { drawEntries, drawQueue, drawRow, drawSet, drawStack } from "./rows.js";
import { ringsOf, subjectOf } from "./subjects.js";
import { hasItems, hasKeys, itemAt, told } from "./value.js";

/**
 * @typedef {import("./run.js").Run} Run
 * @typedef {{pinned: Set<string>, hidden: Set<string>, words: Words, motion: Motion}} Look
 */

const MOST_PICTURES = 16;
const MOST_CHIPS = 80;

/**
 * Nothing if a line of text shows it as well.
 * @param {Subject} subject
 * @param {Cell} cell
 * @param {Look} look
 */
function pictureOf(subject, cell, { words, motion, pinned }) {
  const { value, shape, pointers } = subject;
  const rings = shape === "ring" ? ringsOf(value) : undefined;
  if (rings) return drawWheels(subject, rings, motion);
  if (value.kind === '"') return pointers.length > 0 ? drawRow(subject) : undefined;
  if (!hasItems(value)) return undefined;
  const isMinor = value.kind === "t" || (!cell.varies && value.length <= (hasKeys(value) ? 6 : 4) && !value.items.some(hasItems));
  if (isMinor && !pinned.has(subject.name) && !subject.range && !isGrid(subject)) return undefined;
  if (value.kind === "s" || (shape.endsWith("stack") && "ld".includes(value.kind))) return drawStack(subject, words);
  if ("qd".includes(value.kind) || (shape === "queue" && value.kind === "l")) return drawQueue(subject, words);
  if (value.length === 0) return html("small", {}, words.empty);
  if (value.kind === "h" || shape === "heap") return drawHeap(subject);
  if (hasKeys(value)) return drawEntries(subject);
  if (value.kind === "e") return drawSet(subject);
  return isGrid(subject) ? drawGrid(subject) : drawRow(subject);
}

/** @param {Value} value */
function sizeWords(value) {
  if (!hasItems(value) || value.kind === "r") return value.kind === "r" ? value.text : "";
  const row = value.length > 0 ? itemAt(value, 0) : value;
  const isEven = "al".includes(row.kind) && row !== value && value.items.every(({ length }) => length === row.length);
  return `${(value.length + value.more) / (hasKeys(value) ? 2 : 1)}${isEven ? ` × ${row.length}` : ""}`;
}

/** @type {(name: string, look: Look) => HTMLElement[]} */
const toolsOf = (name, { words, pinned }) => [
  html("button", { type: "button", class: "name", "data-act": "change", title: words.nextChange }, name),
  html(
    "span",
    { class: "tools" },
    html("button", { type: "button", "data-act": "pin", "aria-pressed": String(pinned.has(name)) }, words.pin),
    html("button", { type: "button", "data-act": "hide" }, words.hide),
  ),
];

/** @type {(subject: Subject, look: Look) => HTMLElement} */
function chipOf({ name, value, changed, taken }, look) {
  const [button, tools] = toolsOf(name, look);
  const old = changed.length > 0 && !hasItems(value) && taken[0] && taken[0].kind !== "?" ? [html("s", {}, told(taken[0], 12))] : [];
  const chip = html("span", { class: "chip", "data-name": name }, button, ...old, html("code", {}, told(value, 60)), tools);
  chip.classList.toggle("changed", changed.length > 0);
  return chip;
}

/** @type {(title: (Node | string)[], picture: Element, attributes?: Record<string, string>) => HTMLElement} */
const cardOf = (title, picture, attributes = {}) =>
  html("figure", { class: "card", ...attributes }, html("figcaption", {}, ...title), html("div", { class: "picture" }, picture));

/**
 * The variables in sight, and those of the calls around that are pinned. One list under two names
 * comes once, under the name that the current call has for it.
 * @param {Run} run
 * @param {Map<string, Cell>} cells
 * @param {Look} look
 */
function shownVariables({ machine }, cells, { pinned, hidden }) {
  const shown = new Map(cells);
  for (const call of pinned.size > 0 ? [...machine.calls].reverse() : []) {
    for (const slot of call.slots) if (slot && pinned.has(slot.name) && !shown.has(slot.name)) shown.set(slot.name, slot.cell);
  }
  /** @type {Map<Cell | string, [string, Cell]>} */
  const unique = new Map();
  for (const [name, cell] of shown) {
    if (!hidden.has(name)) unique.set(hasItems(cell.value) && !pinned.has(name) ? cell : name, [name, cell]);
  }
  return [...unique.values()].sort(([a], [b]) => Number(pinned.has(b)) - Number(pinned.has(a)));
}

/**
 * Moves the run to the step, and returns the elements of its board.
 * @param {Run} run
 * @param {number} step
 * @param {Look} look
 */
export function drawBoard(run, step, look) {
  const { machine } = run;
  machine.seek(step - 1);
  const turning = [...machine.visible().values()].filter(({ names }) => [...names].some((name) => run.uses.get(name)?.shape === "ring"));
  const ringsBefore = new Map(turning.map((cell) => [cell, ringsOf(cell.value)]));
  machine.seek(step);

  const cells = machine.visible();
  const chips = html("div", { class: "chips" });
  const cards = html("div", { class: "figures-row" });
  for (const [name, cell] of shownVariables(run, cells, look)) {
    const subject = { ...subjectOf(run, name, cell, cells), before: ringsBefore.get(cell) };
    const picture = cards.childElementCount < MOST_PICTURES ? pictureOf(subject, cell, look) : undefined;
    if (picture) {
      const [button, tools] = toolsOf(name, look);
      cards.append(cardOf([button, html("small", {}, sizeWords(cell.value)), tools], picture, { "data-name": name }));
    } else if (chips.childElementCount < MOST_CHIPS) {
      chips.append(chipOf(subject, look));
    }
  }
  const rung = run.rungAt(step);
  if (rung) cards.append(cardOf([look.words.range], drawLadder(rung, cells, step), { class: "card wide" }));
  const calls = drawCalls(run, step);
  if (calls) cards.append(cardOf([look.words.calls], calls, { class: "card wide" }));
  const restorers = [...look.hidden].map((name) => html("button", { type: "button", "data-act": "hide", "data-name": name }, name));
  return [chips, cards, ...(restorers.length > 0 ? [html("p", { class: "hidden-names" }, look.words.show, ...restorers)] : [])];
}
