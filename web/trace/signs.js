// The legend: what each sign on the board means, for the signs that are there.

import { html } from "../dom.js";
import { fillIn } from "./words.js";

/** A selector, the key of its words, and what its sample shows. The sample's look is `sign-KEY`. */
const SIGNS = [
  [".changed", "changed", ""],
  [".looked", "looked", ""],
  [".pointed, .column b:not(:empty), .plane th b, .pointing:not(:empty)", "pointed", "i"],
  [".taken, .chip s", "taken", "7"],
  [".outside", "outside", ""],
  [".ruled-out", "ruledOut", ""],
  [".shaded:not(.sign)", "shade", ""],
  [".shaded.sign", "grey", ""],
  [".unset", "unset", "?"],
  [".calls .current", "currentCall", ""],
  [".calls .node.active", "openCall", ""],
  [".calls .done", "doneCall", ""],
  [".calls .fruitful", "fruitfulCall", ""],
  [".filled", "filled", ""],
  [".turning", "spin", "↻"],
  [".track i", "middle", ""],
];

/** @type {(key: string, meaning: string, sample?: string) => HTMLElement} */
export const signOf = (key, meaning, sample = "") => html("li", {}, key && html("i", { class: `sign-${key}`, "aria-hidden": "true" }, sample), meaning);

/**
 * @param {Element[]} parts
 * @param {Words} words
 */
export function legendOf(parts, words) {
  const shown = SIGNS.filter(([selector]) => parts.some((part) => part.querySelector(selector)));
  const dots = new Map(parts.flatMap((part) => [...part.querySelectorAll(".dot")]).map((dot) => [dot.getAttribute("data-queue") ?? "", dot.getAttribute("data-corner")]));
  const queues = [...dots].map(([queue, corner]) => signOf(`dot${corner}`, fillIn(words.waiting, queue)));
  return html("ul", { class: "signs" }, ...shown.map(([, key, sample]) => signOf(key, words[key], sample)), ...queues);
}
