/**
 * Keeps the page's address and one player on the same step.
 * @param {import("./player.js").Player} player
 */
export function followAddress(player) {
  const follow = () => {
    const number = /^#step-(\d+)$/.exec(location.hash)?.[1];
    if (!number) return;
    player.jump(Number(number) - 1);
    player.stage.scrollIntoView({ block: "nearest" });
  };
  player.root.addEventListener("step", () => history.replaceState(null, "", player.link()));
  window.addEventListener("hashchange", follow);
  follow();
}
