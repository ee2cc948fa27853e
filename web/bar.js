import { arriveFrom, html, svg } from "./dom.js";

/**
 * Where each segment starts and how wide it is, as fractions of the bar.
 * @param {Bar} bar
 */
function spansOf({ segments }) {
  const weights = segments.map(({ letters }, i) => letters.length || (i % 2 === 0 ? 3 : 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  let start = 0;
  return weights.map((weight) => {
    start += weight;
    return { start: (start - weight) / total, width: weight / total };
  });
}

/** @param {number} fraction */
const percent = (fraction) => `${100 * fraction}%`;

/**
 * Zooms into the marked part of the bar before, or back out of this one's.
 * @param {Element} element
 * @param {Bar} bar
 * @param {Bar} before
 * @param {Motion} motion
 */
function zoom(element, bar, before, motion) {
  const outer = motion.forward ? before : bar;
  const { start, width } = spansOf(outer)[outer.marked];
  const from = motion.forward
    ? `translateX(${percent(start)}) scaleX(${width})`
    : `scaleX(${1 / width}) translateX(${percent(-start)})`;
  arriveFrom(element, from, motion);
}

/**
 * Drawn in percentages and not in a view box, so that its text keeps its size on a phone.
 * @param {Bar} bar
 * @param {Bar | undefined} before
 * @param {Motion} motion
 */
export function drawBar(bar, before, motion) {
  const spans = spansOf(bar);
  const count = bar.segments.reduce((sum, { letters }) => sum + letters.length, 0);
  const parts = svg("g", { class: "parts", style: `--letters: ${count}` });
  bar.segments.forEach(({ label, content, letters }, i) => {
    const { start, width } = spans[i];
    const middle = percent(start + width / 2);
    const inside = [...letters].map((letter, j) =>
      svg("text", { class: "letter", x: percent(start + (width * (j + 0.5)) / letters.length), y: 54 }, letter),
    );
    parts.append(
      svg(
        "g",
        { class: i === bar.marked ? "segment marked" : "segment" },
        svg("text", { class: "name", x: middle, y: 12 }, label),
        svg("rect", { x: percent(start), y: 26, width: percent(width), height: 56, rx: 6 }),
        ...(letters ? inside : [svg("text", { x: middle, y: 54 }, content)]),
      ),
    );
  });
  if (before && before.label !== bar.label) zoom(parts, bar, before, motion);

  const at = spans[bar.marked].start + spans[bar.marked].width * bar.mark;
  const anchor = at < 0.15 ? "start" : at > 0.85 ? "end" : "middle";
  const pointer = svg(
    "svg",
    { class: "pointer", x: percent(at), y: 84 },
    svg("path", { d: "M 0 0 L 7 12 H -7 Z" }),
    svg("text", { y: 25, style: `text-anchor: ${anchor}` }, bar.markLabel),
  );
  const ranges = bar.segments.map(({ label, range }, i) =>
    html("li", i === bar.marked ? { class: "marked" } : {}, html("small", {}, label), range),
  );
  const description = `${bar.label}: ${bar.segments[bar.marked].label}, ${bar.markLabel}`;
  return html(
    "figure",
    { class: "bar" },
    html("figcaption", {}, bar.label),
    svg("svg", { height: 122, role: "img", "aria-label": description }, parts, pointer),
    html("ul", { class: "ranges" }, ...ranges),
  );
}
