import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, launch } from "../../tools/browser.js";

// Runs each check in a fresh page of one browser. A console error or a request fails it.
export function pageTests(name, checks) {
  test(name, async (suite) => {
    const browser = await launch();
    try {
      for (const [title, check] of Object.entries(checks)) {
        await suite.test(title, async () => {
          const faults = [];
          await check(async (file, { hash = "", ...options } = {}) => {
            const page = await browser.newPage(options);
            const url = pathToFileURL(`${folder}/${file}`).href;
            page.on("pageerror", (error) => faults.push(error.message));
            page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
            page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
            await page.goto(url + hash);
            return page;
          });
          await Promise.all(browser.contexts().map((context) => context.close()));
          assert.deepEqual(faults, []);
        });
      }
    } finally {
      await browser.close();
    }
  });
}

export const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
