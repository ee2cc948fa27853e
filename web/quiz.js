import { html } from "./dom.js";

const DOUBLE_TAP_MS = 300;

/** Asks one question at a time, until the right choice is picked. */
export class Quiz {
  answeredAt = -Infinity;

  /**
   * @param {HTMLElement} place
   * @param {() => void} onRight
   */
  constructor(place, onRight) {
    this.place = place;
    this.onRight = onRight;
  }

  clear() {
    // Otherwise the focus would vanish with the button that has it.
    if (this.place.matches(":focus-within")) this.place.focus({ preventScroll: true });
    this.place.replaceChildren();
  }

  /**
   * @param {string} question
   * @param {string[]} choices
   * @param {number} right
   */
  ask(question, choices, right) {
    const buttons = choices.map((choice, i) => {
      const button = html("button", { type: "button" }, choice);
      button.addEventListener("click", (event) => {
        if (this.repeatsAnswer(event)) return;
        if (i === right) this.accept(event);
        else this.refuse(button);
      });
      return button;
    });
    this.place.append(html("p", { class: "question" }, question), html("p", { class: "choices" }, ...buttons));
  }

  /**
   * The second half of a double click lands on the next question. Not every touch screen counts its
   * taps, so the time matters too. A key's click has a count of 0.
   * @param {MouseEvent} click
   */
  repeatsAnswer({ detail, timeStamp }) {
    const since = timeStamp - this.answeredAt;
    return detail > 0 && since < (detail > 1 ? 3 : 1) * DOUBLE_TAP_MS;
  }

  /** @param {MouseEvent} click */
  accept(click) {
    this.answeredAt = click.timeStamp;
    this.onRight();
    this.place.prepend(html("p", { class: "feedback right" }, this.place.dataset.right ?? ""));
  }

  /** @param {HTMLElement} button */
  refuse(button) {
    button.classList.add("tried");
    this.place.querySelector(".feedback")?.remove();
    this.place.append(html("p", { class: "feedback" }, this.place.dataset.wrong ?? ""));
  }
}
