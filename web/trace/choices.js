// Backtracking builds a list, which tells its calls apart better than their arguments do.

import { hasItems, hasKeys, itemAt, lengthBeforeRun, told, upTo } from "./value.js";

const MOST_CHOSEN = 12;

/** @typedef {{items: string[], length: number}} Snapshot */

/** @param {Value} value */
const isShortList = (value) => hasItems(value) && !hasKeys(value) && lengthBeforeRun(value) <= MOST_CHOSEN && !value.items.some(hasItems);

/**
 * @param {Map<string, Cell>} cells
 * @returns {Map<string, Snapshot>}
 */
export function shortListsIn(cells) {
  const lists = [...cells].filter(([, { value }]) => isShortList(value));
  return new Map(lists.map(([name, { value }]) => [name, { items: upTo(0, Math.min(value.length, MOST_CHOSEN)).map((i) => told(itemAt(value, i), 8)), length: value.length }]));
}

/** @param {CallNode} node */
function levelOf(node) {
  let level = 0;
  for (let call = node; call.parent?.name === node.name; call = call.parent) level++;
  return level;
}

/**
 * How to cut a list down to what the calls above have chosen. Nothing if it is no such list.
 * @param {{node: CallNode, own: Snapshot, above: Snapshot}[]} changes Where a call has another list than its caller had.
 * @returns {((items: string[], node: CallNode) => string[]) | undefined}
 */
function cutterFor(changes) {
  if (changes.some(({ own, above }) => own.length !== above.length)) return (items) => items;
  // An array of a fixed size gets one slot at each level, and keeps old choices in the slots beyond.
  const starts = new Set(changes.map(({ node, own, above }) => own.items.findIndex((item, i) => item !== above.items[i]) - levelOf(node) + 1));
  const [start] = starts;
  return starts.size === 1 && start >= 0 ? (items, node) => items.slice(start, start + levelOf(node)) : undefined;
}

/**
 * Gives each call its `choice`.
 * @param {Map<CallNode, Map<string, Snapshot>>} lists Those that each call began with.
 */
export function labelChoices(lists) {
  /** @type {Map<string, {node: CallNode, own: Snapshot, above: Snapshot}[]>} */
  const byName = new Map();
  for (const [node, snapshots] of lists) {
    for (const [name, own] of snapshots) {
      const above = node.parent?.name === node.name ? lists.get(node.parent)?.get(name) : undefined;
      if (!above || String(above.items) === String(own.items)) continue;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push({ node, own, above });
    }
  }
  for (const [name, changes] of [...byName].sort((a, b) => b[1].length - a[1].length)) {
    const cut = changes[0].own.items.some((item) => /^(true|false)$/.test(item)) ? undefined : cutterFor(changes);
    if (!cut) continue;
    for (const [node, snapshots] of lists) {
      const own = snapshots.get(name);
      if (own) node.choice = `[${cut(own.items, node).join(", ")}]`;
    }
    return;
  }
}
