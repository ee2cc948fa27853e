/**
 * Sets up the model solution's tabs.
 * @param {Element} root
 * @param {string} [language] The one to show first, if there is a tab for it.
 * @returns {(tag: string) => void} Marks the lines that have a tag.
 */
export function setUpCode(root, language) {
  const tabs = [...root.querySelectorAll("#code button")];
  const listings = [...root.querySelectorAll("#code pre")];
  const reveal = () => {
    for (const listing of listings) {
      const line = listing.querySelector(".current");
      if (line instanceof HTMLElement) listing.scrollTop = line.offsetTop - listing.clientHeight / 7;
    }
  };
  /** @param {number} chosen */
  const choose = (chosen) => {
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === chosen)));
    listings.forEach((listing, i) => listing.toggleAttribute("hidden", i !== chosen));
    reveal();
  };
  tabs.forEach((tab, i) => tab.addEventListener("click", () => choose(i)));
  const panel = root.querySelector("#code");
  panel?.addEventListener("toggle", () => {
    reveal();
    // Docked below the figures, it has moved up to them, and the reader has to follow.
    if (getComputedStyle(panel).position === "sticky") panel.parentElement?.scrollIntoView();
  });
  choose(Math.max(0, tabs.findIndex((tab) => tab.getAttribute("data-language") === language)));

  return (tag) => {
    for (const line of root.querySelectorAll("#code [data-tag]")) {
      line.classList.toggle("current", tag !== "" && line.getAttribute("data-tag") === tag);
    }
    reveal();
  };
}
