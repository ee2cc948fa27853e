import { arriveFrom, html } from "./dom.js";

/** In the order of doc::Tone. */
export const TONES = ["plain", "now", "near", "wall", "done"];

/**
 * Whether a cell has come to say something new. A sheet that has scrolled has no such cells.
 * @param {Sheet} sheet
 * @param {Sheet | undefined} before
 * @param {number} row
 * @param {number} column
 */
function isNew(sheet, before, row, column) {
  const isSamePlace =
    before && before.rowNames[row] === sheet.rowNames[row] && before.columnNames[column] === sheet.columnNames[column];
  return isSamePlace && sheet.columnNames.length > 0 && before.rows[row]?.[column] !== sheet.rows[row][column];
}

/**
 * @param {Sheet} sheet
 * @param {Sheet | undefined} before
 * @param {Motion} motion
 */
function tableOf(sheet, before, motion) {
  const hasRowNames = sheet.rowNames.length > 0;
  const rows = sheet.rows.map((texts, row) => {
    const cells = texts.map((text, column) => {
      const cell = html("td", { class: `tone-${TONES[Number(sheet.tones[row][column])]}` }, text);
      if (isNew(sheet, before, row, column)) arriveFrom(cell, "scale(0.4)", motion);
      return cell;
    });
    return html("tr", {}, hasRowNames ? html("th", { scope: "row" }, sheet.rowNames[row]) : "", ...cells);
  });
  const names = sheet.columnNames.map((name) => html("th", { scope: "col" }, name));
  const head = names.length > 0 ? html("tr", {}, hasRowNames ? html("th", {}) : "", ...names) : "";
  return html("div", { class: "cells", tabindex: 0 }, html("table", {}, head, ...rows));
}

/** @param {Sheet["key"]} key */
export const keyItems = (key) => key.map(([tone, meaning]) => html("li", {}, html("i", { class: `tone-${TONES[tone]}` }), meaning));

/**
 * @param {Sheet} sheet
 * @param {Sheet | undefined} before
 * @param {Motion} motion
 */
export function drawSheet(sheet, before, motion) {
  return html(
    "figure",
    { class: "sheet" },
    html("figcaption", {}, sheet.label),
    sheet.rows[0]?.length ? tableOf(sheet, before, motion) : html("p", { class: "empty" }, sheet.ifEmpty),
    html("ul", { class: "key" }, ...keyItems(sheet.key)),
  );
}
