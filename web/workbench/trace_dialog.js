// A trace, over the page.

import { find } from "../dom.js";
import { showStills } from "../figures.js";
import { openViewer } from "../trace/viewer.js";
import { closeOnBack, openDialog, served } from "./ui.js";
import { say } from "./words.js";

/** @param {string} markup */
export async function showTrace(markup) {
  const content = served(markup);
  const dialog = openDialog(say("traceHeading"), "wide", content);
  closeOnBack(dialog);
  showStills(content);
  const tracing = content.querySelector(".tracing");
  if (!(tracing instanceof HTMLElement)) return;
  const viewer = await openViewer(tracing, dialog);
  dialog.addEventListener("close", () => viewer.unmount());
  find(tracing, "#trace-next", HTMLElement).focus();
}
