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
  const faults = [];
  const contexts = [];
  const newContext = async (options) => {
    const one = await browser.newContext({ reducedMotion: "reduce", ...options });
    one.setDefaultTimeout(Number(process.env.PURI_PATIENCE_MS ?? 120_000));
    one.on("weberror", (fault) => faults.push(fault.error().message));
    one.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    one.on("request", (request) => request.url().startsWith(bench.server.address.origin) || faults.push(request.url()));
    contexts.push(one);
    return one;
  };
  const context = await newContext({ viewport: { width: 1280, height: 720 } });
  const bench = {
    context,
    codeFolder: `${folder}/${name}`,
    server: await serve(name),
    read: (file) => (existsSync(`${bench.codeFolder}/${file}`) ? readFileSync(`${bench.codeFolder}/${file}`, "utf8") : null),
    async restart(options, codeFolder = name) {
      await bench.server.stop();
      bench.server = await serve(codeFolder, { port: bench.server.address.port, ...options });
    },
    async open(query = "", from = context) {
      const page = await from.newPage();
      await page.goto(`${bench.server.address.origin}/${query}${bench.server.address.hash}`);
      await page.waitForSelector("main h1");
      return page;
    },
    // With touch, in Korean.
    openOnPhone: async (query) => bench.open(query, await newContext({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, locale: "ko" })),
  };
  try {
    await check(bench);
    assert.deepEqual(faults, []);
  } finally {
    for (const one of contexts) await one.close();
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

// Types as an input method does: each syllable goes through its forms, and is then committed.
export async function compose(page, ...syllables) {
  const keyboard = await page.context().newCDPSession(page);
  for (const forms of syllables) {
    for (const text of forms) await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: forms.at(-1) });
  }
}
