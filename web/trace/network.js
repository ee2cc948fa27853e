import { html } from "../dom.js";
import { drawGraph } from "../graph.js";
import { signOf } from "./signs.js";
import { fillIn } from "./words.js";

/**
 * A graph or a forest, with a legend of its own, since that names the program's variables.
 * @param {string} label
 * @param {Network} network
 * @param {Words} words
 */
export function drawNetwork(label, { form, vertices, links, current = "", visited = "", notes }, words) {
  /** @param {string} name */
  const placeOf = (name) => vertices.findIndex((vertex) => vertex.name === name);
  const picture = drawGraph({
    label,
    direction: form === "parents" ? "BT" : "LR",
    vertices: vertices.map(({ name, note, isCurrent, isVisited }) => ({ name, note, look: `${isCurrent ? "is-current" : ""} ${isVisited ? "is-visited" : ""}` })),
    edges: links.map((link) => ({ ...link, from: placeOf(link.from), to: placeOf(link.to), look: link.isCurrent ? "is-current" : link.isChanged ? "changed" : "" })),
  });
  const hasLines = links.some(({ hasArrow }) => !hasArrow);
  const signs = [
    vertices.some(({ isCurrent }) => isCurrent) && signOf("vertex", fillIn(words.vertex, current)),
    links.some(({ isCurrent }) => isCurrent) && signOf("edge", words.edge),
    visited && signOf("visited", fillIn(words.visited, visited)),
    notes.length > 0 && signOf("", fillIn(words.notes, notes.join(" · "))),
    links.some((link) => link.label) && signOf("", words.weights),
    form === "parents" ? signOf("", words.parent) : hasLines && signOf("", form === "rows" ? words.bothWays : words.noDirection),
  ];
  return html("div", {}, picture, html("ul", { class: "signs" }, ...signs.map((sign) => sign || "")));
}
