import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { folder, launch } from "../../tools/browser.js";

const DESKTOP = { width: 1000, height: 400 };

// Runs each check in one browser, and gives it a function that opens a file in a fresh page. A console
// error or a request fails it. With `oneTab`, files open in the same page wherever their options allow,
// which is much cheaper, but shares a history.
export function pageTests(name, checks, { oneTab = false } = {}) {
  test(name, async (suite) => {
    const browser = await launch();
    const faults = [];
    const addresses = new Set();
    let tab;

    async function newPage(options) {
      const page = await browser.newPage(options);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      page.on("request", (request) => addresses.has(request.url().split("#")[0]) || faults.push(request.url()));
      return page;
    }

    async function pageFor(options) {
      const { viewport = DESKTOP, colorScheme = "light", reducedMotion = "reduce", ...fixed } = options;
      if (!oneTab || Object.keys(fixed).length > 0) return newPage(options);
      tab ??= await newPage();
      await tab.setViewportSize(viewport);
      await tab.emulateMedia({ colorScheme, reducedMotion });
      return tab;
    }

    async function open(file, { hash = "", ...options } = {}) {
      const page = await pageFor(options);
      // A new query makes the tab load a file that it already shows.
      const address = pathToFileURL(`${folder}/${file}`).href + (oneTab ? `?${addresses.size}` : "");
      addresses.add(address);
      await page.goto(address + hash);
      return page;
    }

    try {
      for (const [title, check] of Object.entries(checks)) {
        await suite.test(title, async () => {
          faults.length = 0;
          await check(open);
          const used = browser.contexts().filter((context) => context !== tab?.context());
          await Promise.all(used.map((context) => context.close()));
          assert.deepEqual(faults, []);
        });
      }
    } finally {
      await browser.close();
    }
  });
}

// The page's security policy forbids the way that waitForFunction polls.
export async function until(page, condition, argument) {
  for (let tries = 0; !(await page.evaluate(condition, argument)); tries++) {
    assert.ok(tries < 500, `never true: ${condition}`);
    await sleep(20);
  }
}

export const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

export const isInSight = (page, selector) =>
  page.locator(selector).first().evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && Math.min(bottom, top + 40) <= visualViewport.height + 1;
  });

// A screen must fit its width, and axe-core must find nothing serious in either theme. With PURI_SHOTS set
// to a folder, its picture is saved there.
export async function checkScreen(page, name) {
  if (process.env.PURI_SHOTS) await page.screenshot({ path: `${process.env.PURI_SHOTS}/${name}-${page.viewportSize().width}.png` });
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width), `${name} is too wide`);
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ resultTypes: ["violations"], preload: false, ...runOnly }), colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {});
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target, any }) => `${name} ${colorScheme}: ${id} ${target} ${any[0]?.message ?? ""}`)), []);
  }
}
