// What the browser tests and the screenshots share: running puri, and opening its pages.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const binary = process.env.PURI ?? fileURLToPath(new URL("../build/puri", import.meta.url));

/** The working directory and home of puri. It is removed at exit. */
export const folder = mkdtempSync(join(tmpdir(), "puri-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/**
 * @param {string[]} words
 * @param {string} input
 */
export function puri(words, input = "") {
  const env = { PATH: process.env.PATH, HOME: folder };
  const result = spawnSync(binary, words, { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1e8 });
  if (result.status !== 0 && result.status !== 1) throw new Error(`puri ${words.join(" ")}: ${result.stderr}`);
  return result.stdout;
}

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 */
export function installed(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((place) => join(place, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH`);
  return path;
}

/** Starts Chromium. Its headless shell draws the same pages at a fraction of the cost. */
export async function launch() {
  const { chromium } = await import("playwright-core");
  const executablePath = installed("chromium-headless-shell", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
