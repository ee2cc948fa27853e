import { arriveFrom, html, svg } from "./dom.js";

const SLOT = 22;

/** @param {string} cell */
const poleClass = (cell) => (cell === "1" ? "one" : "zero");

/**
 * @param {number} direction
 * @returns {SVGElement}
 */
function turnArrow(direction) {
  return svg(
    "g",
    { class: "arrow", transform: `scale(${direction} 1)`, "data-direction": direction },
    svg("path", { d: "M 13 13 A 18.4 18.4 0 1 1 9 -16" }),
    svg("path", { class: "head", d: "M 21 -8 L 4 -7 L 13 -24 Z" }),
  );
}

/**
 * @param {Ring} ring
 * @param {string} faces
 * @param {number} steps How far it has turned since the frame before.
 * @param {Motion} motion
 */
function wheelOf([label, cells, , arrow, , chosen, note], faces, steps, motion) {
  const rotor = svg("g", { class: "rotor" }, svg("circle", { class: "hub", r: 50 }));
  [...cells].forEach((cell, i) => {
    const letter = svg("text", { class: "face" }, faces[Number(cell)]);
    if (steps !== 0) arriveFrom(letter, `rotate(${45 * steps}deg)`, motion);
    rotor.append(
      svg(
        "g",
        { class: `tooth ${poleClass(cell)}`, transform: `rotate(${45 * i}) translate(0 -57)` },
        svg("path", { d: "M -16 17 L -13 -13 Q -12.5 -17 -9 -17 H 9 Q 12.5 -17 13 -13 L 16 17 Z" }),
        svg("g", { transform: `rotate(${-45 * i})` }, letter),
      ),
    );
  });
  if (steps !== 0) arriveFrom(rotor, `rotate(${-45 * steps}deg)`, motion);
  const description = [label, [...cells].map((cell) => faces[Number(cell)]).join(" "), note].join(", ");
  return svg(
    "svg",
    { class: chosen ? "wheel chosen" : "wheel", viewBox: "-90 -118 180 224", role: "img", "aria-label": description },
    svg("text", { class: "name", y: -104 }, label),
    svg("path", { class: "top", d: "M -7 -90 H 7 L 0 -79 Z" }),
    rotor,
    svg("path", { class: "contact", d: "M -50 -21 H -78 V 21 H -50 M 50 -21 H 78 V 21 H 50" }),
    arrow === 0 ? svg("circle", { class: "axle", r: 5 }) : turnArrow(arrow),
    svg("text", { class: "note", y: 93 }, note),
  );
}

/**
 * @param {Ring} ring
 * @param {number} steps
 * @param {Motion} motion
 */
function arrayOf([label, cells], steps, motion) {
  // One cell more at each end, so that the cell that wraps round is seen to slide in.
  const strip = svg("g", { class: "strip" });
  for (let i = -1; i <= cells.length; i++) {
    const cell = cells[(i + cells.length) % cells.length];
    strip.append(
      svg(
        "g",
        { class: poleClass(cell), transform: `translate(${SLOT * i + SLOT / 2} 12)` },
        svg("rect", { x: -10, y: -12, width: 20, height: 24, rx: 3 }),
        svg("text", { class: "face" }, cell),
      ),
    );
  }
  if (Math.abs(steps) === 1) arriveFrom(strip, `translateX(${-SLOT * steps}px)`, motion);
  const width = SLOT * cells.length;
  const indexes = [...cells].map((_, i) =>
    svg("text", { class: i % 4 === 2 ? "index touching" : "index", x: SLOT * i + SLOT / 2, y: 54 }, String(i)),
  );
  return svg(
    "svg",
    { class: "array", viewBox: `-8 0 ${width + 16} 64`, role: "img", "aria-label": `${label}: ${cells}` },
    svg("text", { class: "index", x: width / 2, y: 9 }, label),
    svg("svg", { y: 19, width, height: 24 }, strip),
    ...indexes,
  );
}

/**
 * @param {Rings} figure
 * @param {Rings | undefined} before
 * @param {Motion} motion
 */
export function drawRings(figure, before, motion) {
  const wheels = html("div", { class: "wheels" });
  const arrays = html("div", { class: "arrays" });
  for (const ring of figure.rings) {
    const [label, , turned, , link] = ring;
    const earlier = before?.rings.find(([name]) => name === label);
    const steps = motion.forward ? turned : -(earlier?.[2] ?? 0);
    wheels.append(wheelOf(ring, figure.faces, steps, motion));
    if (link > 0) wheels.append(html("span", { class: `link link-${link}` }, html("b", {}, " ≠=⋯"[link])));
    arrays.append(arrayOf(ring, steps, motion));
  }
  return html("div", { class: "rings", style: `--count: ${figure.rings.length}` }, wheels, arrays);
}
