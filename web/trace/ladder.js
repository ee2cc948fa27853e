import { html } from "../dom.js";
import { evaluate } from "./sums.js";

const MOST_RUNGS = 10;

/**
 * Each range of a binary search under the one before, with the middle that was tried.
 * @param {Rung} latest
 * @param {Map<string, Cell>} cells
 * @param {number} step
 */
export function drawLadder(latest, cells, step) {
  /** @type {{low: number, middle?: number, high: number, step?: number}[]} */
  const rungs = [];
  for (let rung = /** @type {Rung | undefined} */ (latest); rung && rungs.length < MOST_RUNGS; rung = rung.outer) rungs.unshift(rung);
  const { names } = latest;
  const [low, high] = [evaluate(names.low, cells), evaluate(names.high, cells)];
  if (low <= high && high - low < latest.high - latest.low) rungs.push({ low, high });
  const [whole] = rungs;
  /** @param {number} count */
  const share = (count) => `${(100 * count) / (whole.high - whole.low + 1)}%`;
  const rows = rungs.map((rung) => {
    const bar = html("span", { class: "span", style: `left: ${share(rung.low - whole.low)}; width: ${share(rung.high - rung.low + 1)}` });
    const middle = rung.middle === undefined ? [] : [html("i", { style: `left: ${share(rung.middle - whole.low + 0.5)}` })];
    const numbers = [rung.low, rung.middle ?? "", rung.high].map((number) => html("td", {}, String(number)));
    const kind = rung.step === step ? "latest changed" : rung === rungs.at(-1) ? "latest" : "";
    return html("tr", { class: kind }, ...numbers, html("td", { class: "track" }, bar, ...middle));
  });
  const head = html("tr", {}, ...[names.low, names.middle, names.high, ""].map((name) => html("th", {}, name)));
  return html("table", { class: "ladder" }, head, ...rows);
}
