import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { folder, puri } from "../../tools/browser.js";
import { fitsWidth, pageTests } from "./harness.js";

const GEARS = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";

// Writes page.html, and returns the steps of the JSON.
function explain(problem, input, ...flags) {
  puri(["explain", problem, "--html", "page.html", ...flags], input);
  return JSON.parse(puri(["explain", problem, "--json", ...flags], input)).steps;
}

async function walk(page, steps, check) {
  for (const step of steps) {
    assert.equal(await page.textContent("#caption"), step.text);
    await check(step);
    await page.keyboard.press("ArrowRight");
  }
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const animated = (page) => page.evaluate(() => document.getAnimations().map((a) => a.effect.target.classList[0]));
const windowAt = (page) =>
  page.locator(".window").first().evaluate((box) => ["y", "x"].map((axis) => box.getAttribute(axis) / 20 + 1));

pageTests("the explanation's page", {
  async "gears show the teeth and turns of each move"(open) {
    const steps = explain("gears", GEARS);
    const page = await open("page.html");
    await walk(page, steps, async (step) => {
      if (step.kind !== "move") return;
      const poles = step.after.join("").replaceAll("0", "N").replaceAll("1", "S");
      assert.equal((await texts(page, ".wheel .face")).join(""), poles);
      const arrows = await page.$$eval(".wheel", (all) =>
        all.map((wheel) => Number(wheel.querySelector(".arrow")?.dataset.direction ?? 0)),
      );
      assert.deepEqual(arrows, step.turns);
    });
    assert.deepEqual(await texts(page, ".wheel .note"), ["S: +1", "S: +2", "S: +4", "N: +0"]);
  },

  async "the matrix shows each window, then the witness"(open) {
    const steps = explain("matrix", "3 4\n0000\n0010\n0000\n1001\n1011\n1000\n", "--locale", "ko");
    const page = await open("page.html");
    await walk(page, steps, async (step) => {
      if (step.kind === "flip") assert.deepEqual(await windowAt(page), [step.row, step.column]);
      if (step.kind === "check") {
        assert.equal((await texts(page, ".grid:first-child .cell")).join(""), "100110111001");
        assert.equal(await page.locator(".faults .on").count(), 1);
      }
    });
    assert.equal(await page.locator(".faults .mark").count(), steps.at(-1).cells.length);
  },

  async "moo marks the part and position of each level"(open) {
    const steps = explain("moo", "47\n");
    const page = await open("page.html");
    await walk(page, steps, async (step) => {
      if (step.kind === "lengths") assert.deepEqual(await texts(page, "td:last-child"), ["3", "10", "25", "56"]);
      if (step.kind !== "descend") return;
      assert.equal(await page.textContent(".segment.marked .name"), step.part);
      assert.equal(await page.textContent(".pointer text"), step.position);
    });
    assert.equal((await texts(page, ".letter")).join(""), "moo");
  },

  async "figures move, unless motion is reduced"(open) {
    for (const [problem, input, step, part] of [
      ["gears", GEARS, 3, "rotor"],
      ["matrix", "3 3 000 000 000 111 111 111", 1, "cell"],
      ["moo", "47", 2, "parts"],
    ]) {
      explain(problem, input);
      for (const reducedMotion of ["no-preference", "reduce"]) {
        const page = await open("page.html", { hash: `#step-${step}`, reducedMotion });
        await page.evaluate(() => {
          for (const animation of document.getAnimations()) animation.cancel();
          document.querySelector("#next").click();
          for (const animation of document.getAnimations()) animation.pause();
        });
        assert.equal((await animated(page)).includes(part), reducedMotion !== "reduce", problem);
      }
    }
  },

  async "the controls and links move between steps"(open) {
    const steps = explain("gears", GEARS);
    const page = await open("page.html", { hash: "#step-4" });
    assert.equal(await page.textContent("#caption"), steps[3].text);
    await page.click("#back");
    assert.match(page.url(), /#step-3$/);
    await page.fill("#scrubber", "6");
    assert.equal(await page.textContent("#caption"), steps[5].text);
    await page.click("#step-list li:nth-child(2) a");
    await page.waitForSelector("#permalink[href='#step-2']");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.waitForSelector(`#permalink[href='#step-${steps.length}']`);
    assert.equal(await page.textContent("#play"), "Play");
  },

  async "two players mount on their own elements and leave each other alone"(open) {
    const steps = explain("moo", "47");
    const page = await open("page.html");
    const entry = fileURLToPath(new URL("../../web/player.js", import.meta.url));
    await page.addScriptTag({ content: execFileSync("esbuild", [entry, "--bundle", "--global-name=web"]).toString() });
    const captions = await page.evaluate(() => {
      const [first, second] = [0, 1].map(() => {
        const copy = document.querySelector(".walkthrough").cloneNode(true);
        document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" }).append(copy);
        return new window.web.Player(copy);
      });
      for (const player of [first, first, second]) player.part("#next").click();
      second.unmount();
      second.part("#next").click();
      return [document, first.root, second.root].map((root) => root.querySelector("#caption").textContent);
    });
    assert.deepEqual(captions, [steps[0].text, steps[2].text, steps[1].text]);
    assert.doesNotMatch(page.url(), /#/);
  },

  async "the quiz hides what is to come, and waits for the right choice"(open) {
    explain("moo", "47");
    const page = await open("page.html");
    await page.check("#quiz-mode");
    assert.equal(await page.isVisible("#answer"), false);
    await page.click("#quiz button:text-is('left')");
    assert.match(await page.textContent("#permalink"), /^1 /);
    await page.click("#quiz button:text-is('right')");
    assert.match(await page.textContent("#permalink"), /^2 /);
  },

  async "the code is folded, follows the step, and can be left out"(open) {
    explain("gears", GEARS);
    const page = await open("page.html", { hash: "#step-4" });
    assert.equal(await page.locator("#code pre:visible").count(), 0);
    await page.click("#code summary");
    await page.click("#code button:text-is('Python')");
    assert.match((await texts(page, "#code .current:visible")).join(""), /gear\[7\] \+ gear\[:7\]/);
    explain("gears", GEARS, "--no-code");
    assert.doesNotMatch(await (await open("page.html")).content(), /std::cin|id="code"/);
  },

  async "it reads without JavaScript, and in both themes"(open) {
    const steps = explain("gears", GEARS);
    const plain = await open("page.html", { javaScriptEnabled: false });
    assert.deepEqual(await texts(plain, "#step-list li:visible"), steps.map((step) => step.text));
    const page = await open("page.html", { colorScheme: "dark" });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await page.click("#theme");
    assert.notEqual(await background(), dark);
  },

  async "the largest inputs stay under 2 MB, end right and fit a phone"(open) {
    const ones = Array.from({ length: 50 }, (_, i) => Math.min(i + 1, 50 - i, 3) % 2);
    const everyFlip = `50 50\n${`${"0".repeat(50)}\n`.repeat(50)}${ones.map((a) => ones.map((b) => a * b).join("")).join("\n")}`;
    const moves = Array.from({ length: 1000 }, (_, i) => `${((i * 377) % 1000) + 1} ${i % 3 ? 1 : -1}`).join("\n");
    for (const [problem, input, last] of [
      ["matrix", everyFlip, /2,304/],
      ["gears2", `1000\n${"00000000\n11111111\n".repeat(500)}1000\n${moves}`, /500/],
      ["gears2", puri(["gen", "gears2", "--size", "max"]), /12/],
      ["moo", "1000000000", /o/],
    ]) {
      puri(["explain", problem, "--locale", "ko", "--html", "page.html"], input);
      assert.ok(statSync(`${folder}/page.html`).size < 2e6, problem);
      const page = await open("page.html", { hash: "#step-9999", viewport: { width: 360, height: 700 } });
      assert.match(await page.textContent("#caption"), last);
      assert.ok(await fitsWidth(page), problem);
      assert.equal(await page.locator(".figures > * > svg:not([aria-label])").count(), 0);
      if (problem !== "matrix") continue;
      const [a, b, difference] = await page.$$eval(".ones", (all) => all.map((path) => path.getAttribute("d")));
      assert.deepEqual([a, difference], [b, ""]);
    }
  },
});
