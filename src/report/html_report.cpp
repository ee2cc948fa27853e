#include "report/html_report.hpp"

#include "base/unicode.hpp"
#include "render/page_data.hpp"
#include "report/texts.hpp"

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

Html parting_html(const Writer& writer, const Parting& parting) {
  const auto still = [&](const Text& title, const doc::Figure& figure) {
    return titled(writer, "still", title,
                  Html::element("div", {{"class", "figures"}},
                                Html::data(figure_data(figure, writer.locale))));
  };
  return titled(writer, "trace", msg::trace_heading(),
                writer.paragraphs(parting.text) +
                    Html::element("div", {{"class", "columns scripted"}},
                                  still(msg::right_method(), parting.right) +
                                      still(msg::with_mistake(), parting.wrong)) +
                    Html::element("p", {{"class", "legend"}}, writer.say(msg::trace_is_a_model())));
}

}  // namespace

Html report_html(const Report& report, Locale locale) {
  const Writer writer{locale};
  const bool accepted = report.verdict == Verdict::AC;
  Html html = Html::element("h2", {{"class", accepted ? "verdict good" : "verdict bad"}},
                            writer.say((accepted ? "✓ " : "✗ ") +
                                       verdict_words(report.verdict, report.reason))) +
              Html::element("p", {{"class", "legend"}},
                            writer.say(shown(report.source) + " · " + report.language_label)) +
              Html::element("div", {{"class", "legend"}}, writer.paragraphs(figures_of(report)));
  if (report.verdict == Verdict::CE)
    html += quoted(writer, "compiler", msg::compiler_heading(), report.message.in(locale));
  if (const auto& trial = report.counterexample) {
    html +=
        Html::element("div", {{"class", "columns"}},
                      quoted(writer, "input", counterexample_title(report), trial->test.input) +
                          quoted(writer, "expected", msg::expected(), expected_of(*trial, locale)) +
                          quoted(writer, "actual", msg::actual(), trial->outcome.output));
    if (!trial->outcome.errors.empty())
      html += quoted(writer, "stderr", msg::its_stderr(), trial->outcome.errors);
    html += callout(writer, msg::crash_heading(), printable(report.message.in(locale)));
  }
  if (const auto& diagnosis = report.diagnosis) {
    html += callout(writer, msg::diagnosis_heading(diagnosis->id), diagnosis->text);
    if (diagnosis->parting) html += parting_html(writer, *diagnosis->parting);
  }
  html += callout(writer, msg::pattern_heading(), report.pattern) +
          callout(writer, msg::hints_heading(), join(report.hints, "\n")) +
          callout(writer, msg::notes_heading(), join(report.notes, "\n"));
  return Html::element("article", {{"class", "report"}}, html);
}

}  // namespace puri
