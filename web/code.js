/**
 * Sets up the model solution's tabs.
 * @returns {(tag: string) => void} Marks the lines that have a tag.
 */
export function setUpCode() {
  const tabs = [...document.querySelectorAll("#code button")];
  const listings = [...document.querySelectorAll("#code pre")];
  const reveal = () => {
    for (const listing of listings) {
      const line = listing.querySelector(".current");
      if (line instanceof HTMLElement) listing.scrollTop = line.offsetTop - 60;
    }
  };
  /** @param {number} chosen */
  const choose = (chosen) => {
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === chosen)));
    listings.forEach((listing, i) => listing.toggleAttribute("hidden", i !== chosen));
    reveal();
  };
  tabs.forEach((tab, i) => tab.addEventListener("click", () => choose(i)));
  document.querySelector("#code")?.addEventListener("toggle", reveal);
  choose(0);

  return (tag) => {
    for (const line of document.querySelectorAll("#code [data-tag]")) {
      line.classList.toggle("current", tag !== "" && line.getAttribute("data-tag") === tag);
    }
    reveal();
  };
}
