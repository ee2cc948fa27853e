// Keeps A xor B in one flat array, and goes through it column by column.
const [height, width, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = Number(height);
const m = Number(width);
const cells = rows.join("");
const differs = Array.from({ length: n * m }, (_, i) => cells[i] !== cells[n * m + i]);

let flips = 0;
for (let c = 0; c + 3 <= m; c++) {
  for (let r = 0; r + 3 <= n; r++) {
    if (!differs[r * m + c]) continue;
    flips++;
    for (const start of [r * m + c, (r + 1) * m + c, (r + 2) * m + c]) {
      for (let i = start; i < start + 3; i++) differs[i] = !differs[i];
    }
  }
}
console.log(differs.includes(true) ? -1 : flips);
