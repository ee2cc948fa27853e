import { html } from "./dom.js";

/**
 * Asks a question until the right choice is picked.
 * @param {HTMLElement} place
 * @param {string} question
 * @param {string[]} choices
 * @param {number} right
 * @param {() => void} onRight
 */
export function ask(place, question, choices, right, onRight) {
  const feedback = html("p", { class: "feedback" });
  const buttons = choices.map((choice, i) => {
    const button = html("button", { type: "button" }, choice);
    button.addEventListener("click", () => {
      if (i === right) {
        onRight();
        place.prepend(html("p", { class: "feedback right" }, place.dataset.right ?? ""));
        place.querySelector("button")?.focus({ preventScroll: true });
      } else {
        button.classList.add("tried");
        feedback.textContent = place.dataset.wrong ?? "";
      }
    });
    return button;
  });
  place.replaceChildren(html("p", { class: "question" }, question), html("p", { class: "choices" }, ...buttons), feedback);
}
