import { html } from "../dom.js";
import { withFix } from "./carry.js";
import { button, enable, fill } from "./ui.js";
import { say } from "./words.js";

/**
 * The buttons under a fix. None of them can undo other typing.
 * @param {import("./writing.js").Writing} writing
 * @param {string} judged
 * @param {string} mended
 */
export function fixActions({ file, editor }, judged, mended) {
  let last = { before: judged, after: mended };
  const mend = () => {
    last = { before: file.text, after: withFix(judged, mended, file.text) ?? file.text };
    editor.replace(last.after);
    editor.mark();
  };
  const apply = button(say("applyFix"), mend, { id: "apply-fix", class: "primary" });
  const undo = button(say("undoFix"), () => editor.replace(last.before), { id: "undo-fix" });
  const fault = html("div", {});
  const whole = button(say("useMended"), () => fill(fault, () => file.replace(mended).then(() => [])), { id: "use-mended" });
  const reason = html("div", { id: "fix-clash", class: "banner" }, html("span", {}, say("fixClashes")), whole, fault);
  const update = () => {
    const isApplied = file.text === last.after || file.text === mended;
    const fits = !isApplied && withFix(judged, mended, file.text) !== null;
    enable(apply, fits);
    enable(undo, file.text === last.after);
    reason.hidden = isApplied || fits;
  };
  update();
  return { elements: [html("p", { class: "actions" }, apply, undo), reason], update };
}
