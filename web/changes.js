/**
 * Applies a change, in the format that src/views/page/page_data.cpp describes. What did not change is
 * shared with `before`, so every frame can be kept.
 * @param {any} before
 * @param {any} change
 * @returns {any}
 */
function applyChange(before, change) {
  if (Array.isArray(change)) {
    if (change.length === 1) return change[0];
    const [offset, text] = change;
    return before.slice(0, offset) + text + before.slice(offset + text.length);
  }
  if (change === null || typeof change !== "object") return change;
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const key of Object.keys(change)) after[key] = applyChange(before[key], change[key]);
  return after;
}

/**
 * @param {unknown[]} changes
 * @returns {Frame[]}
 */
export function framesOf(changes) {
  /** @type {Frame[]} */
  const frames = [];
  for (const change of changes) frames.push(applyChange(frames.at(-1), change));
  return frames;
}
