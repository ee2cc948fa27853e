// STATE: robot.r robot.c robot.d map
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const robot = { r: lines[1][0], c: lines[1][1], d: lines[1][2] };
const map = lines.slice(2);
const steps = [[-1, 0], [0, 1], [1, 0], [0, -1]];
let count = 0;
for (;;) {
  if (map[robot.r][robot.c] === 0) {
    map[robot.r][robot.c] = -1;
    count++;
  }
  const dirty = steps.some(([dr, dc]) => map[robot.r + dr][robot.c + dc] === 0);
  if (dirty) {
    const [fr, fc] = steps[robot.d];
    if (map[robot.r + fr][robot.c + fc] !== 0) robot.d = (robot.d + 3) % 4;  // FAULT
    const [dr, dc] = steps[robot.d];
    if (map[robot.r + dr][robot.c + dc] === 0) {
      robot.r += dr;
      robot.c += dc;
    }
  } else {
    const back = (robot.d + 2) % 4;
    const [dr, dc] = steps[back];
    if (map[robot.r + dr][robot.c + dc] === 1) break;
    robot.r += dr;
    robot.c += dc;
  }
}
console.log(count);
