// What the browser tests and the screenshots share: running puri, and opening its pages.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const binary = process.env.PURI ?? fileURLToPath(new URL("../build/puri", import.meta.url));

/** The working directory and home of puri. It is removed at exit. */
export const folder = mkdtempSync(join(tmpdir(), "puri-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/**
 * @param {string[]} words
 * @param {string} input
 */
export function puri(words, input = "") {
  const env = { PATH: process.env.PATH, HOME: folder, PURI_HUNT: "0" };
  const result = spawnSync(binary, words, { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1e8 });
  if (result.status !== 0 && result.status !== 1) throw new Error(`puri ${words.join(" ")}: ${result.stderr}`);
  return result.stdout;
}

/**
 * Starts the workbench on a folder under the home, and waits for its address.
 * @param {string} name
 * @param {{port?: number | string, flags?: string[], variables?: object, launcher?: string[]}} options
 */
export async function serve(name, { port = 0, flags = ["--no-open"], variables = {}, launcher = [] } = {}) {
  // The sanitizers would otherwise hold on to all that is freed.
  const env = { PATH: `/usr/bin:${process.env.PATH}`, HOME: folder, PURI_HUNT: "0", PURI_AHEAD: "0", ASAN_OPTIONS: "quarantine_size_mb=4", ...variables };
  const [program, ...words] = [...launcher, binary, "serve", name, "--port", `${port}`, ...flags];
  const child = spawn(program, words, { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const address = new URL(line);
  const stop = async () => {
    child.kill("SIGINT");
    return (await ended)[0];
  };
  return { address, pid: child.pid, secret: address.hash.slice("#secret=".length), stop };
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
