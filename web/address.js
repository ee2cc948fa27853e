// Safari throws once a page has replaced its address 100 times in 30 seconds.
const PAUSE_MS = 350;

/**
 * Returns a function that brings the address up to date: at once, or else when the pause is over.
 * @param {() => string} link
 */
function addressWriter(link) {
  let pausing = false;
  let stale = false;
  const write = () => {
    stale = pausing;
    if (pausing || location.hash === link()) return;
    pausing = true;
    setTimeout(() => {
      pausing = false;
      if (stale) write();
    }, PAUSE_MS);
    try {
      history.replaceState(null, "", link());
    } catch {
      // The player works without the address, and the next move tries again.
    }
  };
  return write;
}

/**
 * Keeps the page's address and one player on the same step, in or out of the quiz.
 * @param {import("./stepper.js").Stepper & {follow: (link: string) => boolean}} player
 */
export function followAddress(player) {
  const follow = () => {
    if (player.follow(location.hash)) player.stage.scrollIntoView({ block: "nearest" });
  };
  player.root.addEventListener("step", addressWriter(() => player.link()));
  window.addEventListener("hashchange", follow);
  follow();
}
