// The main paths, in a second engine. The details are tested in Chromium.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { folder, installed, puri, serve } from "../../tools/browser.js";
import { until } from "./harness.js";

const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
};
// Each process takes a good part of a second to start.
const FEW_PROCESSES = {
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
  "browser.tabs.remote.separatePrivilegedContentProcess": false,
  "extensions.webextensions.remote": false,
  "network.process.enabled": false,
  "media.rdd-process.enabled": false,
};

const skipsCheck = new URL("../../problems/matrix/wrong/no-final-check.xor.c", import.meta.url);

const texts = (page, selector) =>
  page.evaluate(
    (all) => [...document.querySelectorAll(all)].filter((one) => one.checkVisibility()).map((one) => one.textContent),
    selector,
  );
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

const checks = {
  async "each problem's player follows the keys and the buttons"(page, open) {
    for (const [problem, figure] of [["gears", ".wheel"], ["gears2", ".wheel"], ["matrix", ".grid"], ["moo", ".bar"]]) {
      const words = ["explain", problem, "--sample", "1", "--locale", "ko"];
      const { steps } = JSON.parse(puri([...words, "--json"]));
      puri([...words, "--html", `${problem}.html`]);
      await open(`${problem}.html`);
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await texts(page, "#caption"), [steps[1].text]);
      assert.notDeepEqual(await texts(page, figure), []);
      assert.ok(await fitsWidth(page), problem);
      await (problem === "moo" ? page.click("#back") : page.keyboard.press("ArrowLeft"));
      assert.deepEqual(await texts(page, "#caption"), [steps[0].text]);
      // The address follows a moment later, and puppeteer would take that for the next page's arrival.
      await until(page, () => location.hash === "#step-1");
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(251, 250, 247)");
  },

  async "the workbench saves and runs what is typed"(page) {
    const server = await serve("desk");
    try {
      await page.goto(`${server.address.origin}/?problem=5904${server.address.hash}`);
      await (await page.waitForSelector(".cm-content")).click();
      await page.keyboard.type("print('m')");
      await page.click("#run");
      await page.waitForSelector(".sample-run .good");
    } finally {
      await page.goto("about:blank");
      await server.stop();
    }
  },

  async "the quiz takes one answer from a double click, and outlasts a reload"(page, open) {
    puri(["explain", "moo", "--html", "quiz.html"], "47");
    await open("quiz.html");
    await page.click("#quiz-mode");
    await page.click("#quiz button:last-child", { count: 2 });
    await until(page, () => location.hash === "#quiz-2");
    await page.reload();
    assert.deepEqual(await texts(page, "#permalink, #answer"), ["2 / ?"]);
  },

  async "a report has its verdict and two pictures that differ"(page, open) {
    copyFileSync(skipsCheck, `${folder}/1080.c`);
    puri(["judge", "1080.c", "--reveal", "trace", "--search-time", "1", "--html", "report.html"]);
    await open("report.html");
    assert.match((await texts(page, ".verdict"))[0], /Wrong answer/);
    assert.deepEqual(await texts(page, ".trace .still figcaption"), ["Difference (prints -1)", "Difference (prints 0)"]);
    const marks = await page.$$eval(".trace .still", (stills) => stills.map((still) => still.querySelectorAll(".mark").length));
    assert.deepEqual(marks, [1, 0]);
    assert.ok(await fitsWidth(page));
  },

  async "a study page's panel opens and closes"(page, open) {
    mkdirSync(`${folder}/study/민수`, { recursive: true });
    copyFileSync(skipsCheck, `${folder}/study/민수/1080.c`);
    puri(["judge", "study", "--html", "study.html"]);
    await open("study.html");
    await page.click("tbody td a");
    assert.deepEqual(await texts(page, ".panel .input pre"), ["1 1\n0\n1\n"]);
    await page.click(".panel .close");
    await until(page, () => !document.querySelector(".panel")?.checkVisibility());
    assert.deepEqual(await texts(page, ".panel"), []);
  },
};

test("the pages in Firefox", async (suite) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
    env: { PATH: process.env.PATH, HOME: folder },
    extraPrefsFirefox: { ...OFFLINE, ...FEW_PROCESSES, "ui.prefersReducedMotion": 1, "ui.systemUsesDarkTheme": 0 },
    defaultViewport: { width: 320, height: 568 },
    networkEnabled: false,
  });
  try {
    const [page] = await browser.pages();
    const faults = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    const open = (file) => page.goto(pathToFileURL(`${folder}/${file}`).href);
    for (const [title, check] of Object.entries(checks)) {
      await suite.test(title, async () => {
        await check(page, open);
        assert.deepEqual(faults.splice(0), []);
      });
    }
  } finally {
    await browser.close();
  }
});
