import { html } from "../dom.js";
import { hasFix, withFix } from "./carry.js";
import { button, enable, fill } from "./ui.js";
import { say } from "./words.js";

/**
 * The buttons under a fix. None of them can undo other typing.
 * @param {import("./writing.js").Writing} writing
 * @param {string} judged
 * @param {string} mended
 */
export function fixActions({ file, editor }, judged, mended) {
  const mend = () => {
    editor.replace(withFix(judged, mended, file.text) ?? file.text);
    editor.mark();
  };
  const apply = button(say("applyFix"), mend, { id: "apply-fix", class: "primary" });
  const undo = button(say("undoFix"), () => editor.replace(withFix(mended, judged, file.text) ?? file.text), { id: "undo-fix" });
  const fault = html("div", {});
  const whole = button(say("useMended"), () => fill(fault, () => file.replace(mended).then(() => [])), { id: "use-mended" });
  const reason = html("div", { id: "fix-clash", class: "banner" }, html("span", {}, say("fixClashes")), whole, fault);
  const update = () => {
    const isApplied = hasFix(judged, mended, file.text);
    const fits = (isApplied ? withFix(mended, judged, file.text) : withFix(judged, mended, file.text)) !== null;
    enable(apply, fits && !isApplied);
    enable(undo, fits && isApplied);
    reason.hidden = fits;
  };
  update();
  return { elements: [html("p", { class: "actions" }, apply, undo), reason], update };
}
