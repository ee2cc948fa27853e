// Which cells of a grid wait in a queue. Nothing in the source says which of an item's fields is the
// row: `new Node(y, x)` may store them either way round. So the run itself must show it, by indexing
// the grid with those two values as items go in, or as they come out.

import { countUpTo } from "./search.js";
import { isSameHome, numberOf } from "./sums.js";
import { fieldsOf, itemAt, placesNotIn, upTo } from "./value.js";

const MOST_WAITING = 400;
const LEAST_SHARE = 0.6;

/** @typedef {{step: number, item: number[], isIn: boolean}} Move */

/** @param {Value} queue */
const itemsOf = (queue) => upTo(0, Math.min(queue.length, MOST_WAITING)).map((i) => fieldsOf(itemAt(queue, i)).map(numberOf));

/**
 * The one way to read the items that fits most of the moves, and better than any other way.
 * @param {Move[]} moves
 * @param {(move: Move) => number[][]} placesNear
 */
function fieldsThatFit(moves, placesNear) {
  const width = moves[0]?.item.length ?? 0;
  const near = moves.map(placesNear);
  const ways = upTo(0, width).flatMap((a) => upTo(0, width).filter((b) => b !== a).map((b) => [a, b]));
  const scored = ways.map(([a, b]) => ({
    fields: [a, b],
    cells: moves.map(({ item }) => `${item[a]},${item[b]}`).join(" "),
    score: moves.filter(({ item }, i) => near[i].some(([row, column]) => row === item[a] && column === item[b])).length,
  }));
  const [best] = scored.sort((a, b) => b.score - a.score);
  if (!best || best.score < LEAST_SHARE * moves.length) return undefined;
  return scored.every(({ score, cells }) => score < best.score || cells === best.cells) ? scored.filter(({ score }) => score === best.score).map(({ fields }) => fields) : undefined;
}

export class Queues {
  /** @type {Map<Cell, {items: string[], moves: Move[], grids: [Home, number[][] | undefined][]}>} */
  #known = new Map();

  /**
   * Hears of each step that changes a queue, a stack or a heap.
   * @param {Cell} cell
   * @param {number} step
   */
  note(cell, step) {
    const queue = this.#known.get(cell) ?? { items: [], moves: [], grids: [] };
    this.#known.set(cell, queue);
    if (cell.value.length > MOST_WAITING) return;
    const items = itemsOf(cell.value).map(String);
    /** @type {(text: string, isIn: boolean) => Move} */
    const moveOf = (text, isIn) => ({ step, item: text.split(",").map(Number), isIn });
    for (const i of placesNotIn(queue.items, items)) queue.moves.push(moveOf(queue.items[i], false));
    for (const i of placesNotIn(items, queue.items)) queue.moves.push(moveOf(items[i], true));
    queue.items = items;
  }

  /**
   * The rows and columns that wait in the queues in sight. It is empty wherever that is not sure.
   * @param {Home} grid
   * @param {Look[]} allLooks
   * @param {Map<string, Cell>} cells
   */
  waitingIn(grid, allLooks, cells) {
    return [...new Map([...cells].map(([name, cell]) => [cell, name]))].flatMap(([cell, name]) => {
      const queue = this.#known.get(cell);
      if (!queue) return [];
      let known = queue.grids.find(([home]) => isSameHome(home, grid));
      if (!known) queue.grids.push((known = [grid, waysToRead(queue.moves, allLooks.filter((look) => isSameHome(look, grid) && look.place.length > 1))]));
      const [, ways = []] = known;
      // Several ways may have fitted alike, as when all the cells were on the diagonal.
      const readings = itemsOf(cell.value).map((item) => ways.map(([a, b]) => [item[a], item[b]]));
      return [{ queue: name, places: readings.flatMap((places) => (new Set(places.map(String)).size === 1 ? [places[0]] : [])) }];
    });
  }
}

/**
 * @param {Move[]} moves
 * @param {Look[]} looks Those at one grid, in order.
 */
function waysToRead(moves, looks) {
  /** @param {number} index */
  const ofSameStep = (index) => looks.slice(Math.max(0, index - 8), index + 9).filter(({ step }) => step === looks[index]?.step).map(({ place }) => place);
  /** @param {number} step */
  const firstAfter = (step) => countUpTo(looks.length, (i) => looks[i].step <= step);
  // A search often starts from a cell that it has not looked at.
  const firstOut = moves.findIndex(({ isIn }) => !isIn);
  const later = moves.filter(({ isIn }, i) => isIn && i > firstOut);
  return (
    fieldsThatFit(later, ({ step }) => [...ofSameStep(firstAfter(step) - 1), ...ofSameStep(firstAfter(step))]) ??
    fieldsThatFit(moves.filter(({ isIn }) => !isIn), ({ step }) => ofSameStep(firstAfter(step)))
  );
}
