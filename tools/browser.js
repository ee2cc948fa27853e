// What the browser tests and the screenshots share: running puri, and opening its pages.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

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

export function launch() {
  const executablePath = (process.env.PATH ?? "").split(delimiter).map((path) => join(path, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("chromium is not on the PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
