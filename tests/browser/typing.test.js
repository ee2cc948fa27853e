// Each way in which the workbench could lose what was typed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { becomes, benchTests, codeIn, setCode } from "./bench.js";

const MOO = "?problem=5904";
const keptIn = (bench) => readdirSync(`${bench.codeFolder}/.kept`).map((name) => bench.read(`.kept/${name}`)).sort();

async function saved(bench, page, code) {
  await setCode(page, code);
  await becomes(() => bench.read("5904.py"), code);
  await page.waitForSelector("[data-state=saved]");
}

// The page neither saves nor looks at the file until the result is called.
async function cutOff(page) {
  await page.route("**/api/{save,code}", (route) => route.abort());
  await page.waitForSelector("#save-failure span");
  return () => page.unrouteAll();
}

benchTests("typing is never lost", {
  async "on a reload before it is saved"(bench) {
    const page = await bench.open(MOO);
    await bench.context.route("**/api/save", (route) => route.abort());
    await setCode(page, "mine");
    await page.reload();
    assert.equal(await codeIn(page), "mine");
    await bench.context.unrouteAll();
    await becomes(() => bench.read("5904.py"), "mine");
  },

  async "while the server is stopped, whether the tab stays or goes"(bench) {
    const [stays, goes] = [await bench.open(MOO), await bench.open("?problem=1080")];
    await bench.server.stop();
    for (const page of [stays, goes]) {
      await setCode(page, "mine");
      await page.waitForSelector("#save-failure :text('kept in this browser')");
    }
    await goes.close();
    await bench.restart({}, "elsewhere");
    await bench.open();
    await stays.waitForSelector("#save-failure :text('now runs in')");
    await bench.restart();
    assert.equal(await codeIn(await bench.open("?problem=1080")), "mine");
    for (const file of ["5904.py", "1080.py"]) await becomes(() => bench.read(file), "mine");
    await stays.waitForSelector("#save-failure", { state: "hidden" });
  },

  async "on a full disk"(bench, test) {
    const launcher = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=16k none "$0" && exec "$@"', bench.codeFolder];
    if (spawnSync(launcher[0], [...launcher.slice(1), "true"]).status !== 0) return test.skip("this user cannot mount a small disk");
    await bench.restart({ launcher });
    bench.codeFolder = `/proc/${bench.server.pid}/root${bench.codeFolder}`;
    const page = await bench.open(MOO);
    await saved(bench, page, "first");
    writeFileSync(`${bench.codeFolder}/filler`, Buffer.alloc(12 << 10));
    // In one edit, since an empty text in between could be saved, and would make room.
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText("second");
    await page.waitForSelector("#save-failure :text('disk is full')");
    await page.reload();
    assert.deepEqual([await codeIn(page), bench.read("5904.py")], ["second", "first"]);
    rmSync(`${bench.codeFolder}/filler`);
    await becomes(() => bench.read("5904.py"), "second");
  },

  async "when the browser can keep nothing either"(bench) {
    const page = await bench.open(MOO);
    await page.evaluate(() => void (Storage.prototype.setItem = undefined));
    await bench.server.stop();
    await setCode(page, "mine");
    await page.waitForSelector("#save-failure :text('download it')");
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-failure button")]);
    assert.equal(readFileSync(await file.path(), "utf8"), "mine");
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.accept();
  },

  async "on leaving while a save is on its way, which makes no conflict"(bench) {
    let page = await bench.open(MOO);
    await page.route("**/api/save", (route) => route.fetch(), { times: 1 });
    await setCode(page, "first");
    await becomes(() => bench.read("5904.py"), "first");
    await page.keyboard.type(" and second");
    await page.goto("about:blank");
    await becomes(() => bench.read("5904.py"), "first and second");
    writeFileSync(`${bench.codeFolder}/5904.py`, "from elsewhere");
    page = await bench.open(MOO);
    assert.equal(await codeIn(page), "from elsewhere");
    assert.doesNotMatch(await page.textContent("#kept"), /Ctrl\+Z/);
    assert.deepEqual(keptIn(bench), ["first and second"]);
    writeFileSync(`${bench.codeFolder}/5904.py`, "again");
    await becomes(() => codeIn(page), "again");
    assert.deepEqual([await page.textContent("#kept"), await page.locator("dialog").count()], ["", 0]);
  },

  async "in two tabs"(bench) {
    const [one, other] = [await bench.open(MOO), await bench.open(MOO)];
    await saved(bench, one, "shared");
    await becomes(() => codeIn(other), "shared");
    const reconnect = await cutOff(other);
    await setCode(other, "other's");
    await saved(bench, one, "one's");
    await reconnect();
    await other.click("#keep-mine");
    await becomes(() => codeIn(one), "other's");
    assert.deepEqual([bench.read("5904.py"), keptIn(bench)], ["other's", ["one's", "other's"]]);
  },

  async "when Ctrl+Z takes back another editor's text"(bench) {
    const page = await bench.open(MOO);
    await saved(bench, page, "typed here");
    writeFileSync(`${bench.codeFolder}/5904.py`, "from elsewhere");
    await becomes(() => codeIn(page), "from elsewhere");
    await page.keyboard.press("Control+z");
    await page.keyboard.type("!");
    await page.waitForSelector("#kept :text('other editor')");
    assert.deepEqual(keptIn(bench), ["from elsewhere", "typed here"]);
  },

  async "when another editor overwrites, changes or deletes the file"(bench) {
    const page = await bench.open(MOO);
    await saved(bench, page, "typed here");
    await page.reload();
    await codeIn(page);
    writeFileSync(`${bench.codeFolder}/5904.py`, "from elsewhere");
    await becomes(() => codeIn(page), "from elsewhere");
    assert.match(await page.textContent("#kept"), /\.kept\/5904-/);

    const reconnect = await cutOff(page);
    await setCode(page, "mine");
    writeFileSync(`${bench.codeFolder}/5904.py`, "theirs");
    await reconnect();
    await page.waitForSelector("#take-theirs");
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    assert.equal(bench.read("5904.py"), "theirs");
    await page.click("#save-failure :text('Compare')");
    await page.click("#take-theirs");
    await becomes(() => codeIn(page), "theirs");
    assert.deepEqual(keptIn(bench), ["mine", "theirs", "typed here"]);

    writeFileSync(`${bench.codeFolder}/5904.py`, "print('newer')");
    await page.keyboard.press("Control+Enter");
    assert.match(await page.textContent(".actual"), /newer/);
    rmSync(`${bench.codeFolder}/5904.py`);
    await page.waitForSelector("[data-state=unwritten]");
    assert.equal(await codeIn(page), "print('newer')");
  },
});
