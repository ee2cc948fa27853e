import { arriveFrom, html, svg } from "./dom.js";

const CELL = 20;

/**
 * @param {Grid} grid
 * @param {number} row
 * @param {number} column
 */
function cellOf(grid, row, column) {
  const value = grid.rows[row][column];
  const glyph = grid.faults ? " ×"[Number(value)] : value;
  return svg(
    "g",
    { class: value === "1" ? "cell on" : "cell off" },
    svg("rect", { x: column * CELL, y: row * CELL, width: CELL, height: CELL }),
    svg("text", { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }, glyph),
  );
}

/**
 * A large grid has no room for digits, and one path draws much faster than thousands of cells.
 * @param {Grid} grid
 */
function blockOf({ rows }) {
  const squares = rows.flatMap((cells, row) =>
    [...cells].map((cell, column) => (cell === "1" ? `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z` : "")),
  );
  return svg("path", { class: "ones", d: squares.join("") });
}

/**
 * A large grid's cells are a few pixels wide, so there a mark keeps to the cell's edge.
 * @param {number} row
 * @param {number} column
 * @param {boolean} large
 */
function markOf(row, column, large) {
  return large
    ? svg("rect", { class: "mark", x: column * CELL, y: row * CELL, width: CELL, height: CELL })
    : svg("circle", { class: "mark", cx: (column + 0.5) * CELL, cy: (row + 0.5) * CELL, r: 8 });
}

/**
 * @param {Grid} grid
 * @param {Grid | undefined} before
 * @param {Motion} motion
 */
export function drawGrid(grid, before, motion) {
  const [rows, columns] = [grid.rows.length, grid.rows[0].length];
  const [width, height] = [columns * CELL, rows * CELL];
  const large = Math.max(rows, columns) > 20;
  const edge = Math.max(CELL * 0.8, Math.max(width, height) / 14);
  const size = `${grid.label}, ${rows} × ${columns}`;
  const picture = svg(
    "svg",
    {
      viewBox: `${-edge} ${-edge} ${width + edge + 4} ${height + edge + 4}`,
      role: "img",
      "aria-label": large ? size : `${size}: ${grid.rows.join(", ")}`,
    },
    svg("rect", { class: "board", width, height }),
    large ? blockOf(grid) : "",
  );

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const flipped = motion.duration > 0 && before && before.rows[row][column] !== grid.rows[row][column];
      if (large && !flipped) continue;
      const cell = cellOf(grid, row, column);
      if (flipped) arriveFrom(cell, "scaleX(0)", motion);
      picture.append(cell);
    }
  }

  const [freeWidth, freeHeight] = [columns, rows].map((count) => Math.max(0, count - grid.margin) * CELL);
  picture.append(svg("path", { class: "shade", d: `M0 0H${width}V${height}H0zM0 0V${freeHeight}H${freeWidth}V0z` }));
  const numberedEvery = large ? 10 : Math.max(rows, columns) > 14 ? 5 : 1;
  const axis = svg("g", { class: "axis", "font-size": edge * 0.55 });
  for (let n = 1; n <= Math.max(rows, columns); n++) {
    if (n !== 1 && n % numberedEvery !== 0) continue;
    if (n <= columns) axis.append(svg("text", { x: (n - 0.5) * CELL, y: -edge / 2 }, String(n)));
    if (n <= rows) axis.append(svg("text", { x: -edge / 2, y: (n - 0.5) * CELL }, String(n)));
  }
  picture.append(axis);

  if (grid.window) {
    const [y, x, tall, wide] = grid.window.map((count) => count * CELL);
    const frame = svg("rect", { class: "window", x, y, width: wide, height: tall, rx: 2 });
    if (before?.window) {
      const [fromY, fromX] = before.window.map((count) => count * CELL);
      arriveFrom(frame, `translate(${fromX - x}px, ${fromY - y}px)`, { ...motion, duration: motion.duration / 2 });
    }
    picture.append(frame);
  }
  for (const [row, column] of grid.marks) picture.append(markOf(row, column, large));
  const kind = `grid${grid.faults ? " faults" : ""}${large ? " large" : ""}`;
  const style = `--across: ${(width + edge) / CELL}; --down: ${(height + edge) / CELL}`;
  return html("figure", { class: kind, style }, html("figcaption", {}, grid.label), picture);
}
