// Treats N as a position counted from 0.
let n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
let size = 3, middle = 3;
while (size <= n) size = 2 * size + ++middle;
for (;; middle--) {
  size = (size - middle) / 2;
  if (n >= size + middle) n -= size + middle;
  else if (n >= size) break;
}
console.log(n === size ? "m" : "o");
