import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { folder, puri } from "../../tools/browser.js";
import { fitsWidth, pageTests, until } from "./harness.js";

async function traced(open, code, options = {}, name = "a.py") {
  writeFileSync(`${folder}/${name}`, code);
  puri(["trace", name, "--html", "trace.html"]);
  const page = await open("trace.html", options);
  await until(page, () => document.querySelector(".tracing.ready") !== null);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const line = (page) => page.getAttribute(".source [aria-current]", "data-line");
const chip = (page, name) => page.textContent(`.chip[data-name="${name}"] code`);

const search = `from collections import deque
maze = ["..#", "...", "#.."]
dist = [[0] * 1001 for _ in range(1001)]
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for ny, nx in ((y + 1, x), (y, x + 1)):
        if ny < 3 and nx < 3 and maze[ny][nx] == "." and not dist[ny][nx]:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
print("<img src=x>", dist[2][2])
`;

pageTests("the trace's page", {
  async "a search has its grid, its pointers and its queue, and steps both ways"(open) {
    const page = await traced(open, search, { hash: "#trace-13", viewport: { width: 360, height: 700 } });
    const board = () => page.innerHTML(".variables");
    const before = await board();
    assert.equal(await line(page), "8");
    assert.deepEqual(await texts(page, ".tube .item"), ["(1, 0)"]);
    assert.equal(await page.getAttribute('[data-name="maze"] .waiting', "data-path"), "1,0");
    assert.equal(await page.getAttribute('[data-name="maze"] .looked', "data-path"), "0,1");
    assert.ok((await page.locator('[data-name="dist"] .item').count()) <= 16);
    assert.ok(await fitsWidth(page));

    await page.click('[data-name="dist"] [data-path="2,2"]');
    assert.deepEqual([await line(page), ...(await texts(page, ".item.changed"))], ["9", "4"]);
    await page.click('.source [data-line="11"]');
    assert.equal(await page.textContent(".printed mark"), "<img src=x> 4\n");
    await page.evaluate(() => (location.hash = "#trace-13"));
    await until(page, () => document.querySelector(".printed mark") === null);
    assert.equal(await board(), before);

    await page.locator(".turn input").first().fill("3");
    await page.keyboard.press("Enter");
    await page.click("#trace-next");
    assert.deepEqual([await chip(page, "y"), await chip(page, "x")], ["0", "1"]);
    for (const [name, act] of [["queue", "pin"], ["maze", "hide"]]) await page.press(`[data-name="${name}"] [data-act="${act}"]`, "Enter");
    assert.deepEqual(await texts(page, ".card .name"), ["queue", "dist"]);
    await page.click(".hidden-names button");
    assert.deepEqual(await texts(page, ".card .name"), ["queue", "maze", "dist"]);
  },

  async "recursion is a tree, and each container looks like itself"(open) {
    const page = await traced(open, `import heapq
from collections import deque
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
heap, stack, ring, seen = [], [], deque([1, 0, 0, 0]), {}
for v in (3, 1, 2):
    heapq.heappush(heap, v); stack.append(v); seen[v] = v * v
row, lo, hi = [2, 4, 6, 8, 10], 0, 4
while lo < hi:
    mid = (lo + hi) // 2
    lo, hi = (mid + 1, hi) if row[mid] < 8 else (lo, mid)
total = fib(3)
stack.pop(); ring.rotate(1)
`);
    await page.click('.source [data-line="12"]');
    await page.keyboard.press("o");
    assert.equal(await chip(page, "total"), "2");
    assert.deepEqual((await texts(page, ".calls .node")).sort(), ["(0) = 0", "(1) = 1", "(1) = 1", "(2) = 1", "fib(3) = 2"]);
    assert.equal(await page.locator(".ladder .span").count(), 3);
    assert.deepEqual(await texts(page, ".column:not(.ruled-out) .item"), ["8"]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, '[data-name="heap"] .node'), ["1", "3", "2"]);
    assert.deepEqual(await texts(page, ".stack .item"), ["2", "1", "3"]);
    assert.deepEqual(await texts(page, ".entries td"), ["9", "1", "4"]);
    assert.equal(await page.textContent(".spin"), "↻");
  },

  async "100,000 steps make a small page with all of them"(open) {
    const page = await traced(open, "int x;\nint main(void) {\n  for (int i = 0; i < 50000; i++)\n    x = x * 31u + i;\n}\n", { hash: "#trace-100001" }, "long.c");
    assert.ok(statSync(`${folder}/trace.html`).size < 5e6);
    assert.equal(await chip(page, "i"), "49999");
  },

  async "a fix opens beside its twin where they part"(open) {
    const right = "n = int(input())\nsum = 0\nfor i in range(n):\n    sum += i\nprint(sum)\n";
    writeFileSync(`${folder}/right.py`, right);
    writeFileSync(`${folder}/a.py`, right.replace("+=", "-="));
    puri(["stress", "a.py", "--reference", "right.py", "--format", "n 2..9", "--reveal", "fix", "--search-time", "200", "--html", "page.html"]);
    const page = await open("page.html");
    await until(page, () => document.querySelector(".tracing.ready") !== null);
    assert.deepEqual(await texts(page, ".chip.changed code"), ["-1", "1"]);
    await page.keyboard.press("w");
    assert.deepEqual(await texts(page, ".printed mark"), ["-1\n", "1\n"]);
  },
});
