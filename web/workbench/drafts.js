// Text that is not in its file yet, kept in the browser. Each tab has its own draft of a file.

import { keysUnder, recall, remember } from "./storage.js";

const TAB = crypto.randomUUID();

/** @typedef {{key: string, text: string, base: string, time: number, wasSent?: boolean}} Draft */

/** @param {string} path */
const prefixOf = (path) => `draft ${JSON.stringify(path)} `;

/**
 * Returns whether it could.
 * @param {string} path
 * @param {string} text
 * @param {string} base The version of the file that the text was made from.
 * @param {boolean} wasSent The page saved it as it went, and could not hear the answer.
 */
export function storeDraft(path, text, base, wasSent = false) {
  return remember(prefixOf(path) + TAB, JSON.stringify({ text, base, time: Date.now(), wasSent }));
}

/** @param {string} path */
export function dropOwnDraft(path) {
  remember(prefixOf(path) + TAB, null);
}

/** @param {Draft} draft */
export function dropDraft({ key }) {
  remember(key, null);
}

/**
 * Those of every tab, the latest first.
 * @param {string} path
 * @returns {Draft[]}
 */
export function draftsOf(path) {
  const drafts = keysUnder(prefixOf(path)).map((key) => ({ key, ...JSON.parse(recall(key) ?? "{}") }));
  return drafts.filter(({ text }) => typeof text === "string").sort((a, b) => b.time - a.time);
}
