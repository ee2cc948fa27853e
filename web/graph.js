// Draws vertices and edges, for lessons and for traces.

import { graphlib, layout } from "@dagrejs/dagre";
import { svg } from "./dom.js";

const LETTER = 7.5;
const HEIGHT = 28;
const MOST_KEPT = 16;

/**
 * @typedef {object} Drawing
 * @property {string} label
 * @property {"LR" | "TB" | "BT"} direction Where its edges mostly lead. A tree keeps its children in order.
 * @property {{name: string, note: string, look: string}[]} vertices
 * @property {{from: number, to: number, label: string, look: string, hasArrow: boolean}[]} edges
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number, vertices: (Point & {width: number})[], edges: (Point & {points: Point[]})[]}} Plan */

/** @type {Map<string, Plan>} */
const plans = new Map();

/**
 * Notes and looks play no part in it, so that a picture stays still while a search goes through it.
 * @param {Drawing} drawing
 * @returns {Plan}
 */
function planOf({ direction, vertices, edges }) {
  const key = JSON.stringify([direction, vertices.map(({ name }) => name), edges.map(({ from, to, label }) => [from, to, label])]);
  const known = plans.get(key);
  if (known) return known;
  const isTree = direction !== "LR";
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: direction, nodesep: isTree ? 8 : 34, ranksep: isTree ? 22 : 30, edgesep: 16, marginx: isTree ? 4 : 16, marginy: isTree ? 4 : 20 });
  vertices.forEach(({ name }, i) => graph.setNode(`v${i}`, { width: Math.max(HEIGHT, 12 + LETTER * name.length), height: HEIGHT }));
  edges.forEach(({ from, to, label }, i) => graph.setEdge(`v${from}`, `v${to}`, { width: LETTER * label.length, height: label ? 14 : 0, labelpos: "c" }, `e${i}`));
  layout(graph, { disableOptimalOrderHeuristic: direction === "TB" });
  const plan = {
    width: graph.graph().width,
    height: graph.graph().height,
    vertices: vertices.map((_, i) => graph.node(`v${i}`)),
    edges: edges.map(({ from, to }, i) => graph.edge(`v${from}`, `v${to}`, `e${i}`)),
  };
  if (plans.size === MOST_KEPT) plans.clear();
  plans.set(key, plan);
  return plan;
}

/**
 * The point on a vertex's rim that faces another point.
 * @param {Point & {width: number}} vertex
 * @param {Point} other
 */
function rimOf({ x, y, width }, other) {
  const stretch = Math.hypot((other.x - x) / (width / 2), (other.y - y) / (HEIGHT / 2)) || 1;
  return { x: x + (other.x - x) / stretch, y: y + (other.y - y) / stretch };
}

/**
 * @param {Drawing["edges"][number]} edge
 * @param {Plan["edges"][number]} route
 * @param {Plan} plan
 */
function edgeOf({ from, to, label, look, hasArrow }, route, plan) {
  const own = plan.vertices[from];
  const turns = from === to ? [{ x: own.x - 18, y: own.y - 34 }, { x: own.x + 18, y: own.y - 34 }] : route.points.slice(1, -1);
  const last = turns[turns.length - 1];
  const [start, end] = [rimOf(own, turns[0]), rimOf(plan.vertices[to], last)];
  const bends = turns.map((turn, i) => {
    const next = turns[i + 1] ? { x: (turn.x + turns[i + 1].x) / 2, y: (turn.y + turns[i + 1].y) / 2 } : end;
    return { curve: `Q${turn.x} ${turn.y} ${next.x} ${next.y}`, next };
  });
  // The label stands on the curve itself, which cuts the corner that the layout gave it.
  const middle = (turns.length - 1) >> 1;
  const [before, after] = [bends[middle - 1]?.next ?? start, bends[middle].next];
  const place = { x: (before.x + 2 * turns[middle].x + after.x) / 4, y: (before.y + 2 * turns[middle].y + after.y) / 4 };
  const angle = (Math.atan2(end.y - last.y, end.x - last.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `edge ${look}` },
    svg("path", { d: `M${start.x} ${start.y}${bends.map(({ curve }) => curve).join("")}` }),
    hasArrow ? svg("path", { class: "head", d: "M0 0L-9 -4.5V4.5Z", transform: `translate(${end.x} ${end.y}) rotate(${angle})` }) : "",
    label ? svg("text", place, label) : "",
  );
}

/** @param {Drawing} drawing */
export function drawGraph(drawing) {
  const plan = planOf(drawing);
  const { width, height } = plan;
  const vertices = drawing.vertices.map(({ name, note, look }, i) => {
    const { x, y, width: wide } = plan.vertices[i];
    return svg(
      "g",
      { class: `vertex ${look}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -wide / 2, y: -HEIGHT / 2, width: wide, height: HEIGHT, rx: HEIGHT / 2 }),
      svg("text", { class: "name" }, name),
      note ? svg("text", { class: "note", y: HEIGHT / 2 + 9 }, note) : "",
    );
  });
  const said = drawing.edges.map(({ from, to, hasArrow }) => `${drawing.vertices[from].name} ${hasArrow ? "→" : "—"} ${drawing.vertices[to].name}`);
  const attributes = { class: "network", viewBox: `0 0 ${width} ${height}`, style: `--width: ${width}px`, role: "img", "aria-label": `${drawing.label}: ${said.join(", ")}` };
  return svg("svg", attributes, ...drawing.edges.map((edge, i) => edgeOf(edge, plan.edges[i], plan)), ...vertices);
}
