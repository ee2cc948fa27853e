// Lays out the variables of one step, each as the picture that suits it.

import { html } from "../dom.js";
import { drawCalls } from "./calls.js";
import { drawGrid, isGrid } from "./grid.js";
import { drawHeap, itemsOfHeap } from "./heap.js";
import { drawLadder } from "./ladder.js";
import { looksAt } from "./looks.js";
import { drawNetwork } from "./network.js";
import { networkOf, walksOf } from "./networks.js";
import { drawWheels } from "./rings.js";
import { drawEntries, drawQueue, drawRow, drawSet, drawStack } from "./rows.js";
import { legendOf } from "./signs.js";
import { holdersIn, ringsOf, subjectOf } from "./subjects.js";
import { hasItems, hasKeys, itemAt, told } from "./value.js";
import { fillIn } from "./words.js";

/**
 * @typedef {import("./run.js").Run} Run
 * @typedef {{pinned: Set<string>, hidden: Set<string>, words: Words, motion: Motion}} View
 */

const MOST_PICTURES = 16;
const MOST_CHIPS = 80;

/**
 * Nothing if a line of text shows it as well.
 * @param {Subject} subject
 * @param {View} view
 */
function pictureOf(subject, { words, motion, pinned }) {
  const { cell, value, shape, pointers } = subject;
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

/** @type {(name: string, view: View) => HTMLElement[]} */
const toolsOf = (name, { words, pinned }) => [
  html("button", { type: "button", class: "name", "data-act": "change", title: words.nextChange }, name),
  html(
    "span",
    { class: "tools" },
    html("button", { type: "button", "data-act": "pin", "aria-pressed": String(pinned.has(name)) }, words.pin),
    html("button", { type: "button", "data-act": "hide" }, words.hide),
  ),
];

/** @type {(subject: Subject, view: View) => HTMLElement} */
function chipOf({ name, base, value, changed, taken }, view) {
  const [button, tools] = toolsOf(name, view);
  const old = changed.length > 0 && !hasItems(value) && taken[0] && taken[0].kind !== "?" ? [html("s", {}, told(taken[0], 12))] : [];
  const chip = html("span", { class: "chip", "data-name": name, "data-base": base.join() }, button, ...old, html("code", value.kind === "?" ? { class: "unset" } : {}, told(value, 60)), tools);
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
 * @param {Pick<View, "pinned" | "hidden">} view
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
  const holders = [...unique.values()].flatMap(([name, cell]) => holdersIn(name, cell)).filter(([name]) => !hidden.has(name));
  return holders.sort(([a], [b]) => Number(pinned.has(b)) - Number(pinned.has(a)));
}

/**
 * The rows of a ring, or the items of a heap. Their pictures show what has moved since the step before.
 * @param {Run} run
 * @param {Cell} cell
 */
function rowsToCompare(run, cell) {
  const shape = run.shapeOf(cell);
  if (shape === "ring") return ringsOf(cell.value);
  const items = shape === "heap" || cell.value.kind === "h" ? itemsOfHeap(cell.value) : undefined;
  return items && [items];
}

/**
 * Moves the run to the step, and gives each variable with all the marks that it gets there.
 * @param {Run} run
 * @param {number} step
 * @param {Pick<View, "pinned" | "hidden">} view
 */
export function subjectsAt(run, step, view) {
  const { machine } = run;
  walksOf(run);
  machine.seek(step - 1);
  const before = new Map([...machine.visible().values()].map((cell) => [cell, rowsToCompare(run, cell)]));
  machine.seek(step);
  const cells = machine.visible();
  const looks = looksAt(run);
  return shownVariables(run, cells, view).map(([name, holder]) => {
    const subject = { ...subjectOf(run, name, holder, cells, looks), before: before.get(holder.cell) };
    return { ...subject, network: networkOf(run, subject, cells) };
  });
}

/**
 * Moves the run to the step, and returns the elements of its board.
 * @param {Run} run
 * @param {number} step
 * @param {View} view
 */
export function drawBoard(run, step, view) {
  const chips = html("div", { class: "chips" });
  const cards = html("div", { class: "figures-row" });
  for (const subject of subjectsAt(run, step, view)) {
    const { name, value, network } = subject;
    const picture = cards.childElementCount < MOST_PICTURES ? pictureOf(subject, view) : undefined;
    if (picture) {
      const [button, tools] = toolsOf(name, view);
      cards.append(cardOf([button, html("small", {}, sizeWords(value)), tools], picture, { "data-name": name, "data-base": subject.base.join() }));
    } else if (chips.childElementCount < MOST_CHIPS) {
      chips.append(chipOf(subject, view));
    }
    const title = network && fillIn(network.form === "parents" ? view.words.forest : view.words.graph, name);
    if (network && title) cards.prepend(cardOf([title], drawNetwork(title, network, view.words), { class: "card wide" }));
  }
  const rung = run.rungAt(step);
  if (rung) cards.append(cardOf([view.words.range], drawLadder(rung, run.machine.visible(), step), { class: "card wide" }));
  const calls = drawCalls(run, step);
  if (calls) cards.append(cardOf([view.words.calls], calls, { class: "card wide" }));
  const restorers = [...view.hidden].map((name) => html("button", { type: "button", "data-act": "hide", "data-name": name }, name));
  return [chips, cards, legendOf([chips, cards], view.words), ...(restorers.length > 0 ? [html("p", { class: "hidden-names" }, view.words.show, ...restorers)] : [])];
}
