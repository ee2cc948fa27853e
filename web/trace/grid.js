import { html } from "../dom.js";
import { cellOf, ellipsis, spanOf } from "./cells.js";
import { hasItems, hasKeys, itemAt, partAt, sizeOf, upTo } from "./value.js";

const MOST_ROWS = 16;
const MOST_COLUMNS = 20;
// Each has a corner of the cell for its dot.
const MOST_QUEUES = 4;
// A number this large stands for infinity, and must not set the scale of the others.
const HUGE = 1e8;

/** @param {Subject} subject */
export function isGrid({ value, pointers, looks }) {
  if (!"al".includes(value.kind) || value.length === 0) return false;
  if (value.items.every((row) => row.kind === '"')) {
    const widths = new Set(value.items.map(sizeOf).filter((width) => width > 0));
    const isIndexed = [...looks, ...pointers.map(({ at }) => at)].some((path) => path.length > 1);
    return isIndexed || (widths.size === 1 && !widths.has(1) && value.length > 1);
  }
  return value.items.every((row) => (hasItems(row) && !hasKeys(row) && row.kind !== "t") || 'N"'.includes(row.kind));
}

/**
 * How dark to paint a value: numbers by their size, and the rarer signs as walls.
 * @param {Value[]} values
 * @returns {(value: Value) => number}
 */
function shading(values) {
  const sizes = values.map(({ text }) => Math.abs(Number(text))).filter((size) => size < HUGE);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 1);
  const signs = [...new Set(values.map(({ text }) => text))].filter((text) => text !== "." && isNaN(Number(text))).sort();
  return ({ kind, text }) => {
    if (kind === "!") return text === "true" ? 1 : 0;
    if (kind === '"' && signs.includes(text)) return 1 - signs.indexOf(text) / signs.length;
    return Number(text) > 0 && Number(text) < HUGE ? 0.25 + (0.75 * Number(text)) / largest : 0;
  };
}

/** @param {Subject} subject */
export function drawGrid(subject) {
  const { value, pointers, waiting } = subject;
  const down = spanOf(subject, 0, value.length, MOST_ROWS);
  const rows = upTo(down.from, down.to);
  const across = spanOf(subject, 1, Math.max(...rows.map((i) => sizeOf(itemAt(value, i)))), MOST_COLUMNS);
  const columns = upTo(across.from, across.to);
  const shade = shading(rows.flatMap((i) => columns.flatMap((j) => partAt(itemAt(value, i), j) ?? [])));
  const waits = waiting.slice(0, MOST_QUEUES).map(({ queue, places }) => ({ queue, places: new Set(places.map(String)) }));

  /** @type {(level: number, index: number) => HTMLElement} */
  const heading = (level, index) => {
    const names = new Set(pointers.filter(({ at }) => at[level] === index).map(({ label }) => label.split(",")[level]));
    const label = names.size > 0 ? [html("b", {}, [...names].join(" "))] : [];
    return html("th", {}, ...label, String(index));
  };
  /** @type {(i: number, j: number) => HTMLElement} */
  const cell = (i, j) => {
    const item = partAt(itemAt(value, i), j);
    if (!item) return html("td", {});
    const element = cellOf("td", subject, [i, j], item);
    element.style.setProperty("--shade", shade(item).toFixed(2));
    element.classList.toggle("shaded", shade(item) > 0);
    element.classList.toggle("sign", item.kind === '"' && isNaN(Number(item.text)));
    element.classList.toggle("pointed", pointers.some(({ at }) => at[0] === i && at[1] === j));
    waits.forEach(({ queue, places }, corner) => {
      if (!places.has(`${i},${j}`)) return;
      element.classList.add("waiting");
      element.append(html("i", { class: `dot sign-dot${corner}`, "data-queue": queue, "data-corner": corner }));
    });
    return element;
  };
  const head = html("tr", {}, html("td", {}), ...columns.map((j) => heading(1, j)), ...(across.isCut ? [ellipsis("th")] : []));
  const body = rows.map((i) => html("tr", {}, heading(0, i), ...columns.map((j) => cell(i, j))));
  return html("table", { class: "plane" }, head, ...body, ...(down.isCut ? [html("tr", {}, ellipsis("th"))] : []));
}
