/**
 * How many of the first `count` places hold, where those that do come first.
 * @param {number} count
 * @param {(place: number) => boolean} holds
 */
export function countUpTo(count, holds) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
