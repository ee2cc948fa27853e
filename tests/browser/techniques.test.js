// The pages on techniques, and what the home screen suggests reviewing.

import assert from "node:assert/strict";
import { benchTests } from "./bench.js";
import { checkScreen } from "./harness.js";

const shownCode = (page) => page.textContent("#code pre:not([hidden])");

benchTests("the techniques", {
  async "each page leads to the next, and draws all of its figures"(bench) {
    const page = await bench.openOnPhone();
    await page.waitForSelector(".techniques a");
    const titles = await page.locator(".techniques a").allTextContents();
    assert.ok(titles.length > 20);
    for (const title of titles) {
      await page.getByRole("link", { name: title, exact: true }).tap();
      await page.getByRole("heading", { name: title, level: 1 }).waitFor();
      assert.equal(await page.locator(".figures > :is(figure, .table)").count(), await page.locator(".figures").count(), title);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), title);
    }
    await checkScreen(page, "technique");
  },

  async "a search finds a page, whose template is in the reader's language"(bench) {
    const page = await bench.open("?search=백트래킹");
    await page.evaluate(() => localStorage.setItem("language", "java"));
    await page.click(".techniques a");
    assert.match(await shownCode(page), /public class Main/);
    await checkScreen(page, "technique");
    await page.click("[data-language=python]");
    assert.match(await shownCode(page), /def search/);
  },

  async "the home screen says what to solve again and what to read"(bench) {
    const page = await bench.open();
    await page.waitForSelector(".up-next");
    assert.equal(await page.locator(".review").count(), 0);
    await page.route("**/api/progress*", async (route) => {
      const standing = await (await route.fetch()).json();
      const habit = { id: "a", text: "A.", count: 2, problems: [], technique: { id: "greedy", title: "Greedy" } };
      await route.fulfill({ json: { ...standing, review: [{ id: "1080", title: "Matrix", days: 4 }], mistakes: [habit, habit] } });
    });
    await page.reload();
    await page.waitForSelector(".review");
    assert.deepEqual(await page.locator(".review a").allTextContents(), ["1080 Matrix4 days ago", "Greedy"]);
    await checkScreen(page, "review");
    await page.click(".review a[href*=technique]");
    await page.click(".problem-link[href*='1080']");
    await page.waitForSelector("#judge");
  },
});
