#include "report/html_report.hpp"

#include "base/unicode.hpp"
#include "render/page_data.hpp"
#include "render/safe_text.hpp"
#include "report/texts.hpp"
#include "report/wording.hpp"

namespace puri {
namespace {

Html titled(const Writer& writer, const std::string& name, const Text& title, const Html& body) {
  return Html::element("div", {{"class", name}}, Html::element("h3", writer.say(title)) + body);
}

Html quoted(const Writer& writer, const std::string& name, const Text& title,
            std::string_view text) {
  return titled(writer, name, title, Writer::block(safe_text(text, 2100, writer.locale)));
}

Html callout(const Writer& writer, const Text& title, const Text& text) {
  return text.empty() ? Html() : titled(writer, "callout", title, writer.paragraphs(text));
}

Html divergence_html(const Writer& writer, const Divergence& divergence) {
  const auto still = [&](const Text& title, const doc::Figure& figure) {
    return titled(writer, "still", title,
                  Html::element("div", {{"class", "figures"}},
                                Html::data(figure_data(figure, writer.locale))));
  };
  return titled(writer, "trace", msg::trace_heading(),
                writer.paragraphs(divergence.text) +
                    Html::element("div", {{"class", "columns scripted"}},
                                  still(msg::right_method(), divergence.right) +
                                      still(msg::with_mistake(), divergence.wrong)) +
                    Html::element("p", {{"class", "legend"}}, writer.say(msg::trace_is_a_model())));
}

Html counterexample_html(const Writer& writer, const Counterexample& failure,
                         const fs::path& source) {
  Html html = Html::element(
      "div", {{"class", "columns"}},
      quoted(writer, "input", counterexample_title(failure), failure.test.input) +
          quoted(writer, "expected", msg::expected(), expected_of(failure.test, writer.locale)) +
          quoted(writer, "actual", msg::actual(), failure.output));
  if (!failure.errors.empty()) html += quoted(writer, "stderr", msg::its_stderr(), failure.errors);
  return html +
         callout(writer, msg::crash_heading(), printable_text(crash_words(failure.crash, source)));
}

}  // namespace

Html report_html(const Report& report, Locale locale) {
  const Writer writer{locale};
  const auto& [submission, ruling, counterexample, findings, divergence, interrupted] = report;
  const bool accepted = ruling.verdict == Verdict::AC;
  Html html =
      Html::element(
          "h2", {{"class", accepted ? "verdict good" : "verdict bad"}},
          writer.say((accepted ? "✓ " : "✗ ") + verdict_words(ruling.verdict, ruling.reason))) +
      Html::element("p", {{"class", "legend"}},
                    writer.say(shown(submission.source) + " · " + submission.language_label)) +
      Html::element("div", {{"class", "legend"}}, writer.paragraphs(figures_of(report)));
  if (ruling.verdict == Verdict::CE)
    html += quoted(writer, "compiler", msg::compiler_heading(), ruling.compiler_text);
  if (counterexample) html += counterexample_html(writer, *counterexample, submission.source);
  if (const Finding* mistake = report.mistake())
    html += callout(writer, msg::diagnosis_heading(mistake->id), finding_words(*mistake));
  if (divergence) html += divergence_html(writer, *divergence);
  for (const auto& [kind, heading] : {std::pair{Finding::Kind::pattern, msg::pattern_heading()},
                                      {Finding::Kind::hint, msg::hints_heading()},
                                      {Finding::Kind::note, msg::notes_heading()}})
    html += callout(writer, heading, join(words_of_kind(findings, kind), "\n"));
  return Html::element("article", {{"class", "report"}}, html);
}

}  // namespace puri
