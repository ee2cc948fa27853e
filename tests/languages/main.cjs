const [n, k, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
if (k === 0) throw new RangeError("k"); // crashes
let count = 0;
let total = 0;
for (let i = 0; i < n; i++) {
  const a = numbers[i];
  if (a >= k) {
    count++;
    total += a;
  }
}
console.log(`${count} ${total}`);
