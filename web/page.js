// What every page that puri writes does when it opens.

import { followAddress } from "./address.js";
import { find } from "./dom.js";
import { showStills } from "./figures.js";
import { setUpPanels, setUpScrollHint } from "./panels.js";
import { Player } from "./player.js";
import { switchTheme } from "./theme.js";
import { openViewer } from "./trace/viewer.js";

document.body.classList.add("live");
find(document, "#theme", HTMLButtonElement).addEventListener("click", switchTheme);
setUpPanels();
setUpScrollHint();
showStills(document);
const walkthrough = document.querySelector(".walkthrough");
if (walkthrough instanceof HTMLElement) followAddress(new Player(walkthrough, document));
const tracing = document.querySelector(".tracing");
if (tracing instanceof HTMLElement) openViewer(tracing, document).then(followAddress);
