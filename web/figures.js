import { drawBar } from "./bar.js";
import { html } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawRings } from "./rings.js";
import { drawSheet, keyItems, TONES } from "./sheet.js";

/** @param {Table} table */
function drawTable({ header, rows }) {
  /** @type {(name: string, cells: string[]) => HTMLElement} */
  const line = (name, cells) => html("tr", {}, ...cells.map((cell) => html(name, {}, cell)));
  const body = html("tbody", {}, ...rows.map((row) => line("td", row)));
  return html("div", { class: "table", tabindex: 0 }, html("table", {}, html("thead", {}, line("th", header)), body));
}

/** @param {Graph} graph */
function drawLessonsGraph({ label, form, vertices, edges, key, currentEdge }) {
  const picture = drawGraph({
    label,
    direction: form === "tree" ? "TB" : "LR",
    vertices: vertices.map(([name, note, tone]) => ({ name, note, look: `tone-${TONES[tone]}` })),
    edges: edges.map(([from, to, words, isCurrent]) => ({ from, to, label: words, look: isCurrent ? "is-current" : "", hasArrow: form === "directed" })),
  });
  const edgeKey = edges.some(([, , , isCurrent]) => isCurrent) ? html("li", {}, html("i", { class: "sign-edge" }), currentEdge) : "";
  const cells = html("div", { class: "cells", tabindex: 0 }, picture);
  return html("figure", { class: "sheet graph" }, html("figcaption", {}, label), cells, html("ul", { class: "key" }, ...keyItems(key), edgeKey));
}

/**
 * @param {Figure} figure
 * @param {Figure | undefined} before
 * @param {Motion} motion
 */
function drawFigure(figure, before, motion) {
  switch (figure.type) {
    case "rings":
      return drawRings(figure, before?.type === "rings" ? before : undefined, motion);
    case "grid":
      return drawGrid(figure, before?.type === "grid" ? before : undefined, motion);
    case "bar":
      return drawBar(figure, before?.type === "bar" ? before : undefined, motion);
    case "sheet":
      return drawSheet(figure, before?.type === "sheet" ? before : undefined, motion);
    case "graph":
      return figure.vertices.length > 0 ? drawLessonsGraph(figure) : "";
    case "table":
      return drawTable(figure);
  }
}

/**
 * Draws a frame afresh, and animates what differs from the frame before.
 * @param {Element} place
 * @param {Figure[]} figures
 * @param {Figure[]} before
 * @param {Motion} motion
 */
export function showFigures(place, figures, before, motion) {
  place.replaceChildren(...figures.map((figure, i) => drawFigure(figure, before[i], motion)));
  for (const cells of place.querySelectorAll(".sheet .cells")) {
    const now = cells.querySelector(".tone-now");
    if (now instanceof HTMLElement) cells.scrollLeft = now.offsetLeft - cells.clientWidth / 2;
  }
  // A table's last row is the one that the step is about.
  for (const table of place.querySelectorAll(".table")) table.scrollTop = table.scrollHeight;
}

/**
 * Draws the figures of a report, each of which holds its own data.
 * @param {ParentNode} root
 */
export function showStills(root) {
  for (const place of root.querySelectorAll(".still .figures")) {
    showFigures(place, [JSON.parse(place.textContent ?? "")], [], { duration: 0, forward: true });
  }
}
