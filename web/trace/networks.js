// What a graph or a forest holds at one step: its vertices and edges, and the marks on them.

import { holderOf, isSameHome, itemUnder, numberOf, valueOfSum } from "./sums.js";
import { briefly, fieldsOf, hasItems, hasKeys, itemAt, upTo } from "./value.js";
import { MOST_EDGES, visitNow, walksIn } from "./walks.js";

/** @typedef {import("./run.js").Run} Run */

const MOST_VERTICES = 40;
const MOST_NOTES = 2;
const NAME_OF_VISITED = /vis|seen|check|chk|used|done|방문/i;
const NAME_OF_PARENTS = /(^|\.)(\w*parents?|par|uf|부모)$/i;
const NAME_OF_PARENTS_IN_FIND = /(^|\.)(p|pa|f|fa|root|link)$/i;

/** @type {WeakMap<Run, Walk[]>} */
const walks = new WeakMap();

/**
 * The first call may leave the run at any step.
 * @param {Run} run
 */
export function walksOf(run) {
  if (!walks.has(run)) walks.set(run, walksIn(run));
  return walks.get(run) ?? [];
}

/**
 * Each row with its name.
 * @param {Value} value
 * @returns {[string, Value][]}
 */
function rowsOf(value) {
  if (hasKeys(value)) return upTo(0, value.length / 2).map((i) => [value.items[2 * i].text, value.items[2 * i + 1]]);
  // The rows beyond the items are all like the last, which is empty in an array with room to spare.
  const count = itemAt(value, value.length - 1)?.length > 0 ? Math.min(value.length, MOST_EDGES + 1) : value.items.length;
  return upTo(0, count).map((i) => [String(i), itemAt(value, i)]);
}

/**
 * @param {Subject} subject
 * @param {Walk} walk
 * @param {Visit | undefined} visit
 * @returns {Link[]}
 */
function linksOf({ value }, { ends, rowSum }, visit) {
  /** @type {(list: Value, row?: string) => Link[]} */
  const linksIn = (list, row) =>
    upTo(0, Math.min(list.length, MOST_EDGES + 1)).flatMap((i) => {
      const fields = fieldsOf(itemAt(list, i));
      if (ends.some((end) => !fields[end] || !'0"'.includes(fields[end].kind))) return [];
      const [from, to] = [...(row === undefined ? [] : [row]), ...ends.map((end) => fields[end].text)];
      const label = fields.filter((_, field) => !ends.includes(field)).map(briefly).join(", ");
      return [{ from, to, label, hasArrow: row !== undefined, isCurrent: visit?.row === row && visit?.index === i }];
    });
  return rowSum === undefined ? linksIn(value) : rowsOf(value).flatMap(([row, list]) => linksIn(list, row));
}

/**
 * An edge that is listed at both its ends becomes one line.
 * @param {Link[]} links
 */
function paired(links) {
  /** @type {Link[]} */
  const lines = [];
  for (const link of links) {
    const back = lines.find(({ from, to, label, hasArrow }) => hasArrow && from === link.to && to === link.from && from !== to && label === link.label);
    if (back) Object.assign(back, { hasArrow: false, isCurrent: back.isCurrent || link.isCurrent });
    else lines.push({ ...link });
  }
  return lines;
}

/**
 * A billion is spelt 1e9, to fit under a vertex.
 * @param {Value | undefined} value
 */
const noteOf = (value) => (!value || hasItems(value) ? "" : briefly(value).replace(/^(\d+?)(0{6,})$/, (_, start, zeros) => `${start}e${zeros.length}`));

/**
 * The lists that say something of each vertex. Of a program with several searches, those of the current one.
 * @param {Run} run
 * @param {Walk} walk
 * @param {Map<string, Cell>} cells
 */
function companionsOf(run, { companions }, cells) {
  const { node } = run.steps[run.machine.at];
  const own = companions.filter((name) => run.uses.get(name)?.accesses.some(({ line }) => run.owners.get(line) === node.name));
  const sets = [...cells].filter(([name, { value }]) => "em".includes(value.kind) && /dist|vis|seen|방문/i.test(name)).map(([name]) => name);
  const lists = [...(own.length > 0 ? own : companions), ...sets].flatMap((name) => {
    const value = holderOf(name, cells)?.value;
    return value && value.length > 0 && !value.items.some(hasItems) ? [{ name, value }] : [];
  });
  /** @param {Value} value */
  const isOfFlags = (value) => value.kind === "e" || value.items.every(({ kind, text }, i) => (hasKeys(value) && i % 2 === 0) || kind === "!" || /^[01]$/.test(text));
  const visited = lists.find(({ name, value }) => isOfFlags(value) && NAME_OF_VISITED.test(name));
  return { visited, notes: lists.filter((list) => list !== visited && list.value.kind !== "e").slice(0, MOST_NOTES) };
}

/**
 * @param {Run} run
 * @param {Subject} subject
 * @param {Walk} walk
 * @param {Map<string, Cell>} cells
 * @returns {Network}
 */
function graphOf(run, subject, walk, cells) {
  const visit = visitNow(run, subject, walk, cells);
  const links = paired(linksOf(subject, walk, visit));
  const { value } = subject;
  // A list that was made for its vertices has a row for each, and often one to spare at 0.
  const rows = walk.rowSum === undefined ? [] : hasKeys(value) ? rowsOf(value).map(([row]) => row) : value.length <= MOST_VERTICES && value.kind === "l" ? upTo(1, value.length).map(String) : [];
  const names = [...new Set([...rows, ...links.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const { visited, notes } = companionsOf(run, walk, cells);
  const { rowSum } = walk;
  const isWalking = [...walk.lines].some((line) => run.owners.get(line) === run.steps[run.machine.at].node.name && !run.isLentOut({ line, indexes: [rowSum ?? ""] }, cells));
  const current = rowSum && isWalking ? valueOfSum(rowSum, cells)?.text : undefined;
  /** @param {string} name */
  const isVisited = (name) => (visited?.value.kind === "e" ? visited.value.items.some(({ text }) => text === name) : /^(true|1)$/.test((visited && itemUnder(visited.value, name)?.text) ?? ""));
  const vertices = names.map((name) => ({
    name,
    note: notes.map((list) => noteOf(itemUnder(list.value, name))).join(" · "),
    isCurrent: name === current,
    isVisited: isVisited(name),
  }));
  return { form: walk.rowSum ? "rows" : "edges", vertices, links, current: walk.rowSum, visited: visited?.name, notes: notes.map(({ name }) => name) };
}

/**
 * @param {Run} run
 * @param {Subject} subject
 * @returns {Network | undefined}
 */
function forestOf(run, subject) {
  const { name, value, used, pointers, changed } = subject;
  const isNamed = NAME_OF_PARENTS.test(name) || (NAME_OF_PARENTS_IN_FIND.test(name) && [...run.owners.values()].some((owner) => /find/i.test(owner)));
  if (!isNamed || !"al".includes(value.kind)) return undefined;
  const count = value.length <= MOST_VERTICES && value.kind === "l" ? value.length : Math.min(used[0] ?? 0, value.length);
  const parents = upTo(0, Math.min(count, MOST_VERTICES + 1)).map((i) => itemAt(value, i));
  if (parents.some((parent) => !"0N?".includes(parent.kind) || numberOf(parent) >= value.length)) return undefined;
  // Where the vertices count from 1, a 0 means no parent.
  const homes = [subject, ...walksOf(run)];
  const hasRootAtZero = numberOf(parents[0]) < 0 && parents.some((parent) => parent.text === "0");
  const first = hasRootAtZero || run.looks.some((look) => look.place[0] === 0 && homes.some((home) => isSameHome(look, home))) ? 0 : 1;
  // Nor does a 0 that the list was filled with, until a line has assigned to that place.
  const assigned = run.looks.filter((look) => look.step <= run.machine.at && isSameHome(look, subject) && /\]\s*=[^=]/.test(run.lines[run.steps[look.step].line - 1]));
  const isFiller = (/** @type {number} */ i) => parents[i].text === "0" && (subject.cell.beganBlank || subject.base.length > 0) && !assigned.some(({ place }) => place[0] === i);
  const links = upTo(first, parents.length)
    .filter((i) => numberOf(parents[i]) >= first && numberOf(parents[i]) !== i && !isFiller(i))
    .map((i) => ({ from: String(i), to: parents[i].text, label: "", hasArrow: true, isChanged: changed.some((path) => path[0] === i) }));
  const pointer = pointers.find(({ at }) => subject.looks.some((place) => place[0] === at[0])) ?? pointers[0];
  const names = new Set([...upTo(first, parents.length).map(String), ...links.map(({ to }) => to)]);
  return { form: "parents", vertices: [...names].map((one) => ({ name: one, note: "", isCurrent: String(pointer?.at[0]) === one })), links, current: pointer?.label, notes: [] };
}

/**
 * Nothing if the variable is neither a graph nor a forest, or too large to be read as a picture.
 * @param {Run} run It must be at the step, and `walksOf` must know it.
 * @param {Subject} subject
 * @param {Map<string, Cell>} cells
 */
export function networkOf(run, subject, cells) {
  const walk = hasItems(subject.value) ? walksOf(run).find((one) => isSameHome(one, subject)) : undefined;
  const network = walk ? graphOf(run, subject, walk, cells) : forestOf(run, subject);
  const fits = network && network.vertices.length > 1 && network.vertices.length <= MOST_VERTICES && network.links.length <= MOST_EDGES;
  return fits ? network : undefined;
}
