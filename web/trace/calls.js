import { svg } from "../dom.js";
import { countUpTo } from "./search.js";

const MOST_LEVELS = 9;
const MOST_CHILDREN = 6;
const LETTER = 7.3;
// While no more calls than this have begun, each finished one keeps all that it called.
const ROOMY_NODES = 22;

/**
 * @typedef {object} Branch
 * @property {CallNode} node
 * @property {string[]} lines
 * @property {Branch[]} children
 * @property {boolean} isCut Some of its calls are not drawn.
 * @property {number} box
 * @property {number} width With all below it.
 */

/**
 * The recursive calls that lead to the step, from the outermost that is drawn. Outside a recursion,
 * the last one that has finished.
 * @param {import("./run.js").Run} run
 * @param {number} step
 */
function pathTo({ steps, recursive }, step) {
  const path = [];
  const own = steps[step].node;
  for (let node = /** @type {CallNode | undefined} */ (own); node && path.length < MOST_LEVELS; node = node.parent) {
    if (recursive.has(node.name)) path.unshift(node);
  }
  const last = own.children[countUpTo(own.children.length, (i) => own.children[i].start <= step) - 1];
  return path.length === 0 && last && recursive.has(last.name) ? [last] : path;
}

/**
 * The calls of a recursion so far. Nothing if there is none to draw.
 * @param {import("./run.js").Run} run
 * @param {number} step
 */
export function drawCalls(run, step) {
  const path = pathTo(run, step);
  if (path.length === 0) return undefined;
  const current = run.steps[step].node;
  /** @param {CallNode} node */
  const begun = ({ children }) => {
    const count = countUpTo(children.length, (i) => children[i].start <= step);
    return children.slice(Math.max(0, count - 50), count).filter(({ name }) => run.recursive.has(name));
  };
  let room = ROOMY_NODES;

  /** @type {(node: CallNode, level: number) => Branch} */
  const grow = (node, level) => {
    const all = begun(node);
    const isOpen = level < MOST_LEVELS && (path.includes(node) || all.length <= room);
    const shown = isOpen ? all.slice(-MOST_CHILDREN) : [];
    room -= shown.length;
    // The latest calls have the first claim to the room.
    const children = shown.reverse().map((child) => grow(child, level + 1)).reverse();
    const result = node.end <= step && node.result ? ` = ${node.result}` : "";
    const name = node.name.replace("λ ", "");
    const lines = [`${level === 0 || run.recursive.size > 1 ? name : ""}(${node.label})${result}`, node.choice].filter(Boolean);
    const box = 14 + LETTER * Math.max(...lines.map((line) => line.length));
    const width = Math.max(box + 6, children.reduce((sum, child) => sum + child.width, 0));
    return { node, lines, children, isCut: shown.length < all.length, box, width };
  };
  const root = grow(path[0], 0);
  const height = root.lines.length > 1 ? 38 : 24;
  const picture = svg("svg", { class: "tree calls", width: root.width, role: "img", "aria-label": path.map(({ name, label }) => `${name}(${label})`).join(" → ") });
  let bottom = 0;

  /** @type {(branch: Branch, left: number, y: number) => void} */
  const place = ({ node, lines, children, isCut, box, width }, left, y) => {
    const x = left + width / 2;
    let next = left + (width - children.reduce((sum, child) => sum + child.width, 0)) / 2;
    for (const child of children) {
      const edge = { x1: x, y1: y + height, x2: next + child.width / 2, y2: y + height + 18 };
      picture.append(svg("line", { ...edge, class: path.includes(child.node) ? "active" : "" }));
      place(child, next, y + height + 18);
      next += child.width;
    }
    const state = node === current ? "current" : node.end >= step ? "active" : node.printsAt <= step ? "fruitful" : "done";
    picture.append(
      svg(
        "g",
        { class: `node ${state}`, transform: `translate(${x} ${y})`, "data-step": node.start },
        svg("rect", { x: -box / 2, width: box, height, rx: 7 }),
        ...lines.map((line, i) => svg("text", { y: 12 + 15 * i }, line)),
        ...(isCut ? [svg("text", { class: "place", x: children.length > 0 ? -box / 2 : 0, y: height + 8 }, "…")] : []),
      ),
    );
    bottom = Math.max(bottom, y + height + 16);
  };
  place(root, 0, 2);
  picture.setAttribute("height", String(bottom));
  return picture;
}
