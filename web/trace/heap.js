import { svg } from "../dom.js";
import { briefly, itemAt, placesNotIn, told, upTo } from "./value.js";

const MOST_NODES = 15;
const MOST_COMPARED = 500;
const LEVEL = 44;

/** @param {Value} heap */
export const itemsOfHeap = (heap) => (heap.length > MOST_COMPARED ? undefined : upTo(0, heap.length).map((i) => told(itemAt(heap, i), 200)));

/**
 * The top of the tree that its array stands for. A push moves many items, and only the new one is marked.
 * @param {Subject} subject
 */
export function drawHeap({ name, value, before }) {
  const items = itemsOfHeap(value);
  const added = before && items ? placesNotIn(items, before[0]) : [];
  const labels = upTo(0, Math.min(value.length, MOST_NODES)).map((i) => briefly(itemAt(value, i)));
  const box = 16 + 8 * Math.max(...labels.map((label) => label.length));
  const levels = Math.floor(Math.log2(labels.length)) + 1;
  const width = 2 ** (levels - 1) * (box + 6);
  /** @param {number} i */
  const centre = (i) => {
    const level = Math.floor(Math.log2(i + 1));
    return { x: ((i + 1.5 - 2 ** level) * width) / 2 ** level, y: level * LEVEL + 16 };
  };
  const edges = upTo(1, labels.length).map((i) => {
    const [from, to] = [centre((i - 1) >> 1), centre(i)];
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  });
  const nodes = labels.map((label, i) =>
    svg(
      "g",
      { class: added.includes(i) ? "node changed" : "node", transform: `translate(${centre(i).x} ${centre(i).y})`, "data-path": i },
      svg("rect", { x: -box / 2, y: -13, width: box, height: 26, rx: 13 }),
      svg("text", {}, label),
    ),
  );
  const rest = value.length > MOST_NODES ? [svg("text", { x: width / 2, y: levels * LEVEL }, "⋮")] : [];
  const height = levels * LEVEL - 10 + 20 * rest.length;
  return svg("svg", { class: "tree", width, height, role: "img", "aria-label": `${name}: ${labels.join(", ")}` }, ...edges, ...nodes, ...rest);
}
