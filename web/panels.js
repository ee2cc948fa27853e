// A study page's reports. Without script, a panel shows while the address names it. With it, each
// becomes a modal dialog, which keeps the focus inside and leaves nothing behind in the history.

import { html } from "./dom.js";

/** @param {Element} panel */
function dialogOf(panel) {
  const dialog = /** @type {HTMLDialogElement} */ (
    html("dialog", { class: "panel", "aria-label": panel.getAttribute("aria-label") ?? "" }, ...panel.childNodes)
  );
  panel.replaceWith(dialog);
  // A browser lets Tab leave even a modal dialog, for its own controls.
  dialog.addEventListener("keydown", (event) => {
    const stops = [...dialog.querySelectorAll("a[href], [tabindex='0']")];
    const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.key !== "Tab" || document.activeElement !== edge || !(other instanceof HTMLElement)) return;
    event.preventDefault();
    other.focus();
  });
  dialog.addEventListener("click", (event) => {
    const isClose = event.target instanceof Element && event.target.matches(".close");
    if (!isClose && event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  return dialog;
}

export function setUpPanels() {
  const dialogs = new Map([...document.querySelectorAll(".panel")].map((panel) => [`#${panel.id}`, dialogOf(panel)]));
  if (dialogs.size === 0) return;
  const showNamed = () => {
    for (const [hash, dialog] of dialogs) {
      if (hash !== location.hash) dialog.close();
      else if (!dialog.open) dialog.showModal();
    }
  };
  for (const [hash, dialog] of dialogs) {
    dialog.addEventListener("close", () => {
      if (location.hash !== hash || dialog.open) return;
      // Opening it added a step to the history, unless a link from elsewhere led straight here.
      if (history.state?.opened) history.back();
      else history.replaceState(null, "", location.href.split("#")[0]);
    });
  }
  document.addEventListener("click", (event) => {
    const hash = event.target instanceof Element ? event.target.closest("a")?.hash : undefined;
    if (!hash || !dialogs.has(hash)) return;
    event.preventDefault();
    history.pushState({ opened: true }, "", hash);
    showNamed();
  });
  window.addEventListener("popstate", showNamed);
  showNamed();
}

/** Says so whenever the table is wider than the page. */
export function setUpScrollHint() {
  const table = document.querySelector(".scoreboard");
  const hint = document.querySelector(".scroll-hint");
  if (!table || !hint) return;
  new ResizeObserver(() => hint.toggleAttribute("hidden", table.scrollWidth <= table.clientWidth)).observe(table);
}
