// The table of a study group's folder.

import { html } from "../dom.js";
import { setUpPanels, setUpScrollHint } from "../panels.js";
import { Activity } from "./activity.js";
import { ask } from "./api.js";
import { addressOf, button, download, select, served, setTitle, trouble } from "./ui.js";
import { say } from "./words.js";

const LAYOUT = "week1/\n  a/2178.py\n  a/7576.py\n  b/2178.cpp\nweek2/\n  2178_a.py\n  2178_b.cpp";

/**
 * @param {HTMLElement} main
 * @param {string} folder
 */
async function showTable(main, folder) {
  const activity = new Activity();
  main.append(activity.element);
  try {
    const study = await activity.run("study", { folder });
    if (!study) return main.append(html("p", { class: "legend" }, say("cancelled")));
    const csv = button(say("downloadCsv"), () => download(`${folder.replaceAll("/", "-")}.csv`, study.csv), { id: "csv" });
    main.querySelector(".actions")?.append(csv);
    main.append(served(study.html));
    setUpPanels();
    setUpScrollHint();
  } catch (error) {
    main.append(trouble(error));
  }
}

/** @type {Screenful} */
export async function studyScreen(main, query, session) {
  setTitle(say("studyHeading"));
  /** @type {string[]} */
  const folders = await ask("folders");
  const folder = query.get("folder");
  main.append(html("h1", {}, say("studyHeading")));
  if (folder === null) main.append(html("p", {}, say("studyIntro", session.folder)), html("pre", { class: "layout" }, LAYOUT));
  if (folders.length === 0) return main.append(html("p", { class: "legend" }, say("noFolders")));

  const choice = select(folders.map((name) => [name, name]), folder ?? "", { id: "folder", "aria-label": say("folder") });
  const open = () => {
    // A link from elsewhere must not start programs, so only this tab's own choice does.
    sessionStorage.setItem("study", choice.value);
    if (choice.value === folder) location.reload();
    else location.assign(addressOf({ view: "study", folder: choice.value }));
  };
  main.append(html("p", { class: "actions" }, choice, button(say("judgeAll"), open, { id: "judge-all", class: "primary" })));
  if (folder !== null && sessionStorage.getItem("study") === folder) await showTable(main, folder);
}
