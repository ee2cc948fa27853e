import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { folder, puri } from "../../tools/browser.js";
import { fitsWidth, pageTests, until } from "./harness.js";

function write(name, content) {
  mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
  writeFileSync(`${folder}/${name}`, content);
}

const matrix = puri(["show", "matrix", "--code", "python"]);
const givesUp = matrix.replace("if a == b", "if a == b and min(n, m) > 2");
const phone = { viewport: { width: 360, height: 700 } };

pageTests("the judge's pages", {
  async "a report draws the right method beside the mistake, above the explanation"(open) {
    write("a.py", puri(["show", "gears", "--code", "python"]).replace("[i + 1] = -turns", "[i + 1] = turns"));
    puri(["judge", "gears", "a.py", "--reveal", "trace", "--search-time", "1", "--html", "page.html"]);
    const page = await open("page.html", phone);
    assert.match(await page.textContent(".verdict"), /Wrong answer/);
    const [right, wrong] = await page.$$eval(".trace .still", (stills) =>
      stills.map((still) => [...still.querySelectorAll(".arrow")].map((arrow) => Number(arrow.dataset.direction))),
    );
    assert.deepEqual([right[1], wrong[1]], [-right[0], wrong[0]]);
    assert.equal(await page.locator("#figures .wheel").count(), 4);
    assert.ok(await fitsWidth(page));
    assert.match(await page.textContent(".next"), /puri run gears a\.py --input/);
    assert.equal(await page.locator("#code").count(), 0);
  },

  async "a study with long names works on a small phone and by keyboard"(open) {
    const long = "a".repeat(34);
    write(`wide/${long}/1080.py`, "\nopen('one.txt').read()");
    write("wide/b/1080.py", "\n\nopen('two.txt').read()");
    for (const problem of [5904, 14891, 15662]) write(`wide/b/${problem}.py`, "print(");
    puri(["judge", "wide", "--html", "page.html"]);
    const page = await open("page.html", { viewport: { width: 320, height: 480 } });
    const isInView = (selector) =>
      page.$eval(selector, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + Math.min(width / 2, 30), y + height / 2));
      });
    assert.ok((await fitsWidth(page)) && (await isInView("tbody td a")));
    assert.ok(await page.isVisible(".scroll-hint"));
    assert.match(await page.textContent(".key"), /RE runtime error/);
    assert.doesNotMatch(await page.textContent("#mistakes"), /\.txt|Line \d/);

    await page.focus("#mistakes a:text-is('b')");
    await page.keyboard.press("Enter");
    assert.match(await page.textContent(".panel:visible"), /Line 3: It opens the file two\.txt/);
    for (const key of [...Array(9).fill("Tab"), ...Array(9).fill("Shift+Tab")]) {
      await page.keyboard.press(key);
      assert.ok(await page.evaluate(() => document.activeElement.closest(".panel") !== null));
    }
    await page.$eval(".panel[open]", (panel) => panel.scrollTo(0, 9999));
    assert.ok(await isInView(".panel[open] .close"));
    await page.keyboard.press("Escape");
    await until(page, () => location.hash === "");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "b");
    await page.goBack();
    assert.equal(await page.locator(".panel:visible").count(), 0);
  },

  async "a folder's cell opens its counterexample, and names stay text"(open) {
    write("study/<b>a/1080.py", matrix);
    write("study/민수/1080.py", givesUp);
    write("study/민수/5904.py", "print('<img src=x>')");
    puri(["judge", "study", "--html", "page.html", "--locale", "ko"]);
    for (const javaScriptEnabled of [true, false]) {
      const page = await open("page.html", { ...phone, javaScriptEnabled });
      assert.deepEqual(await page.locator("tbody th").allTextContents(), ["<b>a", "민수"]);
      assert.equal(await page.locator("td.missing").count(), 1);
      assert.equal(await page.locator(".panel:visible").count(), 0);
      await page.click("tbody tr:last-child td a");
      assert.equal(await page.textContent(".panel:visible .input pre"), "1 1\n0\n0\n");
      await page.click(".panel:visible .close");
      await page.click("tbody tr:last-child td:last-child a");
      assert.equal(await page.textContent(".panel:visible .actual pre"), "<img src=x>\n");
      if (javaScriptEnabled) assert.ok(await fitsWidth(page));
    }
  },
});
