// What the tests of the workbench share.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, launch, serve } from "../../tools/browser.js";

// Runs each check with a server on a folder of its own, and a browser that has seen nothing yet. An error
// in a script, a breach of the security policy or a request to another place fails it.
export function benchTests(name, checks) {
  test(name, async (suite) => {
    const browser = await launch();
    try {
      for (const [index, [title, check]] of Object.entries(checks).entries())
        await suite.test(title, (context) => withBench(browser, `code${index}`, (bench) => check(bench, context)));
    } finally {
      await browser.close();
    }
  });
}

async function withBench(browser, name, check) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(120_000);
  const faults = [];
  const bench = {
    context,
    codeFolder: `${folder}/${name}`,
    server: await serve(name),
    read: (file) => (existsSync(`${bench.codeFolder}/${file}`) ? readFileSync(`${bench.codeFolder}/${file}`, "utf8") : null),
    async restart(options, codeFolder = name) {
      await bench.server.stop();
      bench.server = await serve(codeFolder, { port: bench.server.address.port, ...options });
    },
    async open(query = "") {
      const page = await context.newPage();
      await page.goto(`${bench.server.address.origin}/${query}${bench.server.address.hash}`);
      await page.waitForSelector("main h1");
      return page;
    },
  };
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on("request", (request) => request.url().startsWith(bench.server.address.origin) || faults.push(request.url()));
  try {
    await check(bench);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    await bench.server.stop();
  }
}

export const codeIn = async (page) => (await page.waitForSelector(".cm-line"), await page.locator(".cm-line").allTextContents()).join("\n");

export async function setCode(page, code) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(code);
}

export async function becomes(value, expected) {
  for (let tries = 0; tries < 500 && (await value()) !== expected; tries++) await sleep(20);
  assert.equal(await value(), expected);
}
