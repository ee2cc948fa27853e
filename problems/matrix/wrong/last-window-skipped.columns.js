// The column loop stops one window early.
const t = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = +t[0], m = +t[1];
const a = t.slice(2, 2 + n).map((s) => [...s].map(Number));
const b = t.slice(2 + n).map((s) => [...s].map(Number));
let cnt = 0;
for (let i = 0; i + 3 <= n; i++)
  for (let j = 0; j + 3 < m; j++) {
    if (a[i][j] === b[i][j]) continue;
    cnt++;
    for (let x = i; x < i + 3; x++) for (let y = j; y < j + 3; y++) a[x][y] ^= 1;
  }
console.log(String(a) === String(b) ? cnt : -1);
