// Skips whole words "moo...o": the first 2^k of them take 2^(k+2) - 1 letters.
let rest = Number(require("fs").readFileSync("/dev/stdin", "utf8")) - 1;
for (let k = 28; k >= 0; k--) {
  const letters = 2 ** (k + 2) - 1;
  if (rest >= letters) rest -= letters;
}
console.log(rest === 0 ? "m" : "o");
