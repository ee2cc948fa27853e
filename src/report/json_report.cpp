#include "report/json_report.hpp"

#include <array>

namespace puri {

Json report_json(const Report& report, Locale locale) {
  const auto or_null = [&](const Text& text) {
    return text.empty() ? Json() : Json(text.in(locale));
  };
  const auto list = [&](const std::vector<Text>& texts) {
    Json items = Json::array();
    for (const Text& text : texts) items.push_back(text.in(locale));
    return items;
  };
  Json cases = Json::object();
  for (const auto& [kind, count] : report.cases) {
    cases[std::array{"saved", "sample", "designed", "fixed", "generated", "unanswered"}.at(
        static_cast<std::size_t>(kind))] = count;
  }
  Json counterexample;
  if (const auto& trial = report.counterexample) {
    counterexample = {{"input", trial->test.input},
                      {"expected", trial->test.answer},
                      {"actual", trial->outcome.output},
                      {"stderr", trial->outcome.errors},
                      {"shrunk", report.fully_shrunk},
                      {"words_before_shrinking", report.words_before_shrinking},
                      {"path", or_null(report.saved_at.string())}};
  }
  Json diagnosis;
  if (const auto& named = report.diagnosis) {
    diagnosis = {{"id", named->id}, {"text", named->text.in(locale)}};
    if (named->parting) diagnosis["trace"] = named->parting->text.in(locale);
  }
  return {{"problem", report.problem},
          {"source", report.source.string()},
          {"language", report.language},
          {"verdict", verdict_code(report.verdict)},
          {"cases_run", report.cases_run()},
          {"cases", cases},
          {"time_ms", report.time_ms},
          {"memory_kb", report.memory_kb},
          {"sandbox", report.sandbox},
          {"counterexample", counterexample},
          {"diagnosis", diagnosis},
          {"pattern", or_null(report.pattern)},
          {"message", or_null(report.message)},
          {"hints", list(report.hints)},
          {"notes", list(report.notes)},
          {"unstable", report.unstable},
          {"interrupted", report.interrupted}};
}

}  // namespace puri
