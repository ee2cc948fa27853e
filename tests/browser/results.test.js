// A result belongs to the text that was judged, and leads to the editor's lines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { becomes, benchTests, codeIn, compose, setCode } from "./bench.js";
import { checkScreen, isInSight } from "./harness.js";

const WRONG = readFileSync(new URL("../../examples/boj_1080.py", import.meta.url), "utf8");

const REFUSED = {
  python: ["x = '값'\nprint(x x)", "x x"],
  cpp: ["int main() {\n\tint 값 = 1; return 값 + missing;\n}", "missing"],
  java: ["class Main {\n\tpublic static void main(String[] a) { missing(); }\n}", "missing"],
  node: ["let a = 1;\nlet b = (2;", ";"],
};

async function typeAtStart(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText(text);
}

benchTests("results", {
  async "a compile error is underlined in every language, and leads to its place"(bench) {
    for (const [language, [code, underlined]] of Object.entries(REFUSED)) {
      const page = await bench.open(`?problem=1629&language=${language}`);
      await setCode(page, code);
      await page.click(language === "cpp" ? "#judge" : "#run");
      await page.click(".errors .to-line");
      assert.equal((await page.locator(".cm-lintRange-error").allTextContents()).join(""), underlined, language);
      assert.equal(await page.textContent(".cm-focused .cm-activeLine"), code.split("\n")[1]);
      if (language === "cpp") await checkScreen(page, "compile-error");
    }
    const phone = await bench.openOnPhone("?problem=2805&language=cpp");
    await setCode(phone, "#include <algorithm>\nstruct P {} v[3];\nint main() {\n    std::sort(v, v + 3);\n}");
    await phone.tap("#run");
    assert.match(await phone.textContent(".errors li"), /^4번째 줄.*operator</);
    assert.doesNotMatch(await phone.textContent(".compiler"), /included from|\/usr\//);
    assert.ok(await phone.$eval(".compiler pre", (text) => text.scrollWidth <= text.clientWidth));
    await checkScreen(phone, "compile-error");
  },

  async "help goes on from the judged text through typing, a reload, another language and a restart"(bench) {
    const page = await bench.open("?problem=1080");
    await setCode(page, WRONG);
    await page.click("#judge");
    await page.click("#step-input");
    await page.waitForSelector(".report .input");
    await typeAtStart(page, "(half typed\n");
    await page.click("#step-hint");
    await page.waitForSelector(".advice:has-text('too small')");
    await page.click("#locale");
    await page.waitForSelector(".verdict:text('틀렸습니다')");
    assert.ok((await page.isVisible(".advice")) && (await page.isVisible(".stale")));

    await bench.restart();
    await bench.open();
    await page.bringToFront();
    await page.click("#step-fix");
    await page.waitForSelector("#apply-fix[aria-disabled=false]");
    await page.reload();
    const faulty = await page.textContent(".cm-line.first");
    assert.ok((await page.textContent(".fix .removed")).includes(faulty));
    assert.doesNotMatch(await page.textContent(".results"), /small-board|`|--[a-z]|correct\./);
    await page.click("#open-trace");
    await page.waitForSelector("dialog .twins [aria-current]");
    await checkScreen(page, "twins");
    await page.goBack();

    await page.click("#apply-fix");
    assert.ok((await codeIn(page)).startsWith("(half typed\n") && !(await codeIn(page)).includes(faulty));
    await typeAtStart(page, "# more\n");
    await page.reload();
    await page.waitForSelector("#apply-fix[aria-disabled=true]");
    assert.ok(await page.isHidden("#fix-clash"));
    await page.click("#undo-fix");
    assert.equal(await codeIn(page), `# more\n(half typed\n${WRONG}`);
    await page.click(".suspects .to-line");
    await page.keyboard.press("End");
    await page.keyboard.type("  # 1");
    await page.waitForSelector("#fix-clash");
    assert.equal(await page.getAttribute("#apply-fix", "aria-disabled"), "true");
    await page.locator("#fix-clash").scrollIntoViewIfNeeded();
    await checkScreen(page, "fix-clash");
    await page.click("#use-mended");
    await page.waitForSelector("#kept :text('Ctrl+Z')");
    await page.click("#tab-attempts");
    await becomes(() => page.locator(".attempts > li").count(), 1);
  },

  async "on a phone the page stays at the help, and the cursor stays above the keyboard"(bench) {
    const page = await bench.openOnPhone("?problem=1080");
    await page.tap(".to-code");
    await page.waitForSelector(".cm-content:focus");
    await page.setViewportSize({ width: 390, height: 380 });
    await setCode(page, `${WRONG}# `);
    await compose(page, ["ㄲ", "끄", "끝"]);
    await becomes(() => isInSight(page, ".cm-activeLine"), true);
    assert.equal(await page.textContent(".cm-activeLine"), "# 끝");
    await checkScreen(page, "keyboard");
    await page.setViewportSize({ width: 390, height: 760 });
    await page.tap("#judge");
    for (const [step, part] of [["line", ".suspects"], ["fix", ".fix"]]) {
      await page.tap(`#step-${step}`);
      await page.waitForSelector(part);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      assert.ok(await isInSight(page, part), step);
    }
    await checkScreen(page, "fix");
  },

  async "the editor completes names, finds and replaces, and Tab indents only at a line's start"(bench) {
    const page = await bench.open("?problem=1629");
    await setCode(page, "remainder = 1  # 나머지\n");
    await page.keyboard.type("rem");
    await page.waitForSelector(".cm-tooltip-autocomplete :text('remainder')");
    await checkScreen(page, "completion");
    for (const key of ["Tab", "Tab", "Enter", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("rem");
    await page.waitForSelector(".cm-tooltip-autocomplete");
    await page.keyboard.press("Enter");
    assert.deepEqual((await codeIn(page)).split("\n").slice(1, 3), ["remainder   ", "    rem"]);

    await page.click("#find");
    await compose(page, ["ㄴ", "나"], ["ㅁ", "머"]);
    await page.fill(".cm-search [name=replace]", "마무");
    await page.keyboard.press("End");
    await checkScreen(page, "search");
    await page.click(".cm-search [name=replaceAll]");
    assert.match(await codeIn(page), /# 마무지/);
  },

  async "inputs of one's own are kept, and run together"(bench) {
    for (const page of [await bench.open("?problem=1629"), await bench.openOnPhone("?problem=1629")]) {
      await setCode(page, "a, b, c = map(int, input().split())\nprint(a ** b % c if b > 1 else a)");
      await page.click(".own-case summary");
      for (const [input, answer] of [["7 1 5", ""], ["7", ""], ["2 2 9", "5"]]) {
        await page.click("#add-input");
        await page.fill("#own-input", input);
        await page.fill("#own-answer", answer);
      }
      await page.reload();
      await page.click(".own-case summary");
      await page.click("#run-all-own");
      await page.waitForSelector(".sample-run");
      assert.match(await page.textContent(".notices"), / 3: /);
      await page.reload();
      await page.waitForSelector(".sample-run");
      assert.deepEqual(await page.$$eval(".sample-run summary span", (all) => all.map((span) => span.className)), ["good", "bad", "bad"]);
      await page.click(".own-case summary");
      await checkScreen(page, "own-inputs");
      page.once("dialog", (question) => question.accept());
      await page.click("#remove-input");
      assert.deepEqual([await page.inputValue("#own-input"), await page.locator(".input-tabs button").count()], ["7 1 5", 3]);
    }
  },
});
