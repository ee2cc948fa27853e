// Earlier attempts, and the mistakes that come most often.

import { html } from "../dom.js";
import { ask } from "./api.js";
import { techniqueLink } from "./technique.js";
import { addressOf, button, field, fill, problemLink, prose, select, served, setTitle } from "./ui.js";
import { locale, say } from "./words.js";

const MOST_HABITS = 6;
const TO_RESTORE = "restore";

/** @typedef {(attempt: Attempt, text: string) => Promise<void>} Restore */

/** @param {Attempt} attempt */
const timeOf = ({ time }) => new Intl.DateTimeFormat(locale(), { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", second: "2-digit" }).format(time * 1000);

/**
 * Opens the attempt's problem and language, whose screen then puts the code into the editor. A link
 * from elsewhere must not replace anybody's code, so the address does not ask for that.
 * @type {Restore}
 */
export async function restoreInItsEditor({ problem, language, source }) {
  sessionStorage.setItem(TO_RESTORE, JSON.stringify({ problem, source }));
  location.assign(addressOf({ problem, language }));
}

/**
 * @param {string} id
 * @returns {Promise<string | null>}
 */
export async function takeAttemptToRestore(id) {
  if (!new URLSearchParams(location.search).has("language")) return null;
  const { problem, source } = JSON.parse(sessionStorage.getItem(TO_RESTORE) ?? "{}");
  sessionStorage.removeItem(TO_RESTORE);
  return problem === id ? (await ask("source", { source })).text : null;
}

/**
 * @param {Attempt} attempt
 * @param {Attempt[]} others Those at the same problem in the same language, the latest first.
 * @param {number} chosen The one to compare with at first, or -1.
 */
function comparison(attempt, others, chosen) {
  const place = html("div", {});
  /** @type {[string, string][]} */
  const options = [["-1", say("noComparison")], ...others.map((other, i) => /** @type {[string, string]} */ ([String(i), `${timeOf(other)} · ${other.words}`]))];
  const choice = select(options, String(chosen), { class: "compared" });
  const show = () =>
    fill(place, async () => {
      const { text, html: changes } = await ask("source", { source: attempt.source, before: others[Number(choice.value)]?.source });
      const code = text ? html("pre", { tabindex: 0 }, text) : html("p", { class: "legend" }, say("emptyFile"));
      if (choice.value === "-1") return [code];
      return [changes ? served(changes) : html("p", { class: "legend" }, say("noChanges")), html("details", {}, html("summary", {}, say("wholeCode")), code)];
    });
  choice.addEventListener("change", show);
  show();
  return [others.length > 0 ? field(say("compareWith"), choice) : "", place];
}

/**
 * @param {Attempt[]} attempts The latest first.
 * @param {Session} session
 * @param {Restore} restore
 * @param {string[]} gone The problems that can no longer be opened.
 */
export function attemptList(attempts, session, restore, gone = []) {
  if (attempts.length === 0) return html("p", { class: "legend" }, say("noAttempts"));
  const languageOf = (/** @type {Attempt} */ attempt) => session.languages.find(({ name }) => name === attempt.language);
  const detailsOf = (/** @type {Attempt} */ attempt) => {
    const alike = attempts.filter((other) => other.problem === attempt.problem && languageOf(other)?.extension === languageOf(attempt)?.extension);
    const others = alike.filter((other) => other !== attempt);
    const fault = html("div", {});
    const put = async () => restore(attempt, (await ask("source", { source: attempt.source })).text).then(() => []);
    return [
      ...attempt.findings.map((finding) => html("p", { class: "finding" }, ...prose(finding))),
      ...comparison(attempt, others, attempt === alike.at(-1) ? -1 : alike.indexOf(attempt)),
      html("p", { class: "actions" }, gone.includes(attempt.problem) ? say("problemIsGone") : button(say("restore"), () => fill(fault, put), { class: "restore" })),
      fault,
    ];
  };
  const items = attempts.map((attempt) => {
    const summary = html(
      "summary",
      {},
      html("b", { class: attempt.tone }, attempt.words),
      html("span", { class: "about" }, `${attempt.problem} ${attempt.title}`),
      html("small", {}, `${languageOf(attempt)?.label ?? attempt.language} · ${timeOf(attempt)}`),
    );
    const item = html("details", {}, summary);
    item.addEventListener("toggle", () => item.append(...detailsOf(attempt)), { once: true });
    return html("li", {}, item);
  });
  return html("ul", { class: "attempts" }, ...items);
}

/** @param {Standing} standing */
function habits({ mistakes, problems, gone }) {
  if (mistakes.length === 0) return html("p", { class: "legend" }, say("noHabits"));
  const cards = mistakes.slice(0, MOST_HABITS).map((habit) => {
    const links = problems.filter(({ id }) => habit.problems.includes(id) && !gone.includes(id)).map((problem) => problemLink(problem));
    const page = habit.technique ? html("p", {}, say("readAgain"), " ", techniqueLink(habit.technique)) : "";
    return html("li", {}, html("h3", {}, say("inPrograms", habit.count)), html("p", {}, ...prose(habit.text)), html("p", { class: "who" }, ...links), page);
  });
  return html("ul", { class: "cards habits" }, ...cards);
}

/** @type {Screenful} */
export async function historyScreen(main, _query, session) {
  setTitle(say("history"));
  const [standing, { attempts }] = await Promise.all([ask("progress"), ask("attempts")]);
  main.append(html("h1", {}, say("history")), html("h2", {}, say("habits")), habits(standing));
  main.append(html("h2", {}, say("latestAttempts")), attemptList(attempts, session, restoreInItsEditor, standing.gone));
}
