// Skips the move when no neighbour follows the chosen gear.
const t = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const w = t.slice(0, 4);
for (let p = 5; p < t.length; p += 2) {
  const g = t[p] - 1, d = +t[p + 1];
  let l = g, r = g;
  while (l > 0 && w[l][6] !== w[l - 1][2]) l--;
  while (r < 3 && w[r][2] !== w[r + 1][6]) r++;
  if (l === r) continue;
  for (let i = l; i <= r; i++) {
    const cut = ((i + g) % 2 ? -d : d) === 1 ? 7 : 1;
    w[i] = w[i].slice(cut) + w[i].slice(0, cut);
  }
}
console.log(w.reduce((sum, x, i) => sum + (x[0] << i), 0));
