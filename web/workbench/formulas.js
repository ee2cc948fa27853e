import katex from "katex";

/**
 * Draws the TeX of a statement as MathML, which needs no fonts of its own. One that cannot be read
 * stays as it was written.
 * @param {Element} root
 */
export function drawFormulas(root) {
  for (const place of root.querySelectorAll(".formula")) {
    const tex = place.textContent ?? "";
    try {
      const displayMode = place.classList.contains("displayed");
      // The page's security policy forbids the style attributes that a few commands make.
      const markup = katex.renderToString(tex, { output: "mathml", displayMode, strict: false, trust: false, maxSize: 20, maxExpand: 200 });
      place.innerHTML = markup.replace(/<[^>]+>/g, (tag) => tag.replace(/ style="[^"]*"/, ""));
    } catch {
      place.classList.add("unread");
    }
  }
}
