// The last results of each file, for as long as the tab lives. They stay out of the storage that
// drafts use, since a draft must always find room.

/** @typedef {{ran: Result | null, judged: Judged | null, reached: Judged["steps"][number] | null}} Kept */

const PREFIX = "results ";

/**
 * @param {string} key
 * @returns {Kept}
 */
export function recallResults(key) {
  try {
    return { ran: null, judged: null, reached: null, ...JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "{}") };
  } catch {
    return { ran: null, judged: null, reached: null };
  }
}

/**
 * A trace can be large, so it is asked for again.
 * @param {string} key
 * @param {Kept} kept
 */
export function keepResults(key, { ran, judged, reached }) {
  const store = () => sessionStorage.setItem(PREFIX + key, JSON.stringify({ ran, judged: judged && { ...judged, trace: judged.trace && "" }, reached }));
  for (const makesRoom of [false, true]) {
    try {
      if (makesRoom) Object.keys(sessionStorage).filter((name) => name.startsWith(PREFIX)).forEach((name) => sessionStorage.removeItem(name));
      return store();
    } catch {
      // The result is still on the page.
    }
  }
}
