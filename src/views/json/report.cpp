#include <algorithm>
#include <array>

#include "base/json.hpp"
#include "system/packing.hpp"
#include "views/excerpt.hpp"
#include "views/json/views.hpp"
#include "views/next_steps.hpp"
#include "views/wording.hpp"

namespace puri {
namespace {

// Each enum's names, in the order of its values.
constexpr auto names_of(Verdict /*tag*/) { return verdict_codes; }
constexpr auto names_of(Coverage /*tag*/) { return std::array{"samples", "small", "full"}; }
constexpr auto names_of(Reveal /*tag*/) { return reveal_names; }
constexpr auto names_of(Finding::Kind /*tag*/) {
  return std::array{"mistake", "pattern", "hint", "note"};
}
constexpr auto names_of(CaseKind /*tag*/) {
  return std::array{"saved", "sample", "designed", "fixed", "generated", "unanswered", "made"};
}
constexpr auto names_of(CrashKind /*tag*/) {
  return std::array{
      "none",         "exit-status",  "out-of-memory",    "too-deep",      "too-many-threads",
      "missing-file", "missing-name", "integer-overflow", "out-of-bounds", "division-by-zero",
      "other"};
}

// The released form of the named mistake, which `findings` now has too.
struct DiagnosisField {
  std::string id;
  Text text;
  Text trace;
};

std::optional<DiagnosisField> diagnosis_of(const Report& report) {
  const Finding* mistake = report.mistake();
  if (mistake == nullptr) return std::nullopt;
  return {{mistake->id.name, finding_words(*mistake),
           report.divergence ? report.divergence->text : Text()}};
}

// `field` is written and read back. `derived` is only written, since it follows from the others.
void fields(auto& io, const DiagnosisField& diagnosis) {
  io.derived("id", diagnosis.id);
  io.derived("text", diagnosis.text);
  if (!diagnosis.trace.empty()) io.derived("trace", diagnosis.trace);
}

void fields(auto& io, Is<Finding> auto& finding) {
  io.field("id", finding.id.name);
  io.field("line", finding.line);
  io.field("text", finding.text);
  io.field("kind", finding.kind);
  io.field("reveal", finding.level);
}

void fields(auto& io, const NextStep& step) {
  io.derived("text", step.text);
  io.derived("command", Text(step.command));
}

void fields(auto& io, Is<Difference> auto& difference) {
  io.field("expected_offset", difference.in_expected);
  io.field("actual_offset", difference.in_actual);
}

void fields(auto& io, Is<Crash> auto& crash) {
  io.field("kind", crash.kind);
  io.field("name", crash.name);
  io.field("detail", crash.detail);
  io.field("line", crash.line);
}

void fields(auto& io, Is<Counterexample> auto& counterexample) {
  io.field("input", counterexample.test.input);
  io.field("expected", counterexample.test.answer);
  io.field("actual", counterexample.output);
  io.field("stderr", counterexample.errors);
  io.field("shrunk", counterexample.shrunk);
  io.field("words_before_shrinking", counterexample.words_before_shrinking);
  io.field("path", counterexample.saved_at);
  io.field("tried_first_next_time", counterexample.will_retry);
  io.field("kind", counterexample.test.kind);
  io.field("crash", counterexample.crash);
  io.field("actual_cut", counterexample.output_cut);
  const auto& difference = counterexample.difference;
  io.derived("first_different_line",
             difference ? std::optional(line_at(counterexample.output, difference->in_actual))
                        : std::nullopt);
  io.field("first_difference", counterexample.difference);
}

void fields(auto& io, Is<CompileError> auto& error) {
  io.field("line", error.line);
  io.field("column", error.column);
  io.field("length", error.length);
  io.field("message", error.message);
}

void fields(auto& io, Is<Hunted> auto& hunted) {
  io.field("inputs", hunted.inputs);
  io.field("families", hunted.families);
}

void fields(auto& io, Is<Timing> auto& timing) {
  io.field("size", timing.items);
  io.field("ms", timing.ms);
}

void fields(auto& io, Is<Growth> auto& growth) {
  io.field("exponent", growth.exponent);
  io.field("reference_exponent", growth.reference_exponent);
  io.field("estimated_ms", growth.estimated_ms);
  io.field("largest_size", growth.largest);
  io.field("full_size", growth.is_full);
  io.field("curve", growth.curve);
  io.field("reference_curve", growth.reference_curve);
}

void fields(auto& io, const Suspect& suspect) {
  io.derived("line", suspect.line);
  io.derived("text", suspect.text);
}

void fields(auto& io, const Fix& fix) {
  io.derived("lines", fix.lines);
  io.derived("patch", fix.readable_patch);
  io.derived("cases_passed", fix.cases_passed);
  io.derived("new_cases", fix.new_cases);
  io.derived("full_size", fix.full_size);
  io.derived("text", fix.text);
}

void fields(auto& io, Is<Report> auto& report) {
  auto& submission = report.submission;
  auto& ruling = report.ruling;
  io.field("problem", submission.problem);
  io.field("source", submission.source);
  io.field("language", submission.language);
  io.field("verdict", ruling.verdict);
  io.derived("evidence", ruling.coverage());
  io.derived("cases_run", ruling.cases_run());
  io.field("cases", ruling.cases);
  io.field("full_size", ruling.full_size);
  io.field("hunt", ruling.hunted);
  io.field("time_ms", ruling.time_ms);
  io.field("memory_kb", ruling.memory_kb);
  io.field("sandbox", submission.sandbox);
  io.field("counterexample", report.counterexample);
  io.derived("diagnosis", diagnosis_of(report));
  io.derived("pattern", join(words_of_kind(report.findings, Finding::Kind::pattern), " "));
  if (ruling.verdict == Verdict::CE) {
    io.field("message", ruling.compiler_text);
  } else {
    io.derived("message", report.counterexample
                              ? crash_words(report.counterexample->crash, submission.source)
                              : Text(ruling.reason));
  }
  io.field("compile_errors", ruling.compile_errors);
  io.derived("hints", words_of_kind(report.findings, Finding::Kind::hint));
  io.derived("notes", words_of_kind(report.findings, Finding::Kind::note));
  io.field("unstable", ruling.unstable);
  io.field("interrupted", report.interrupted);
  io.field("cut_short", report.cut_short);
  io.field("growth", report.growth);
  io.field("findings", report.findings);
  // No report with a repair is stored.
  io.derived("suspects", report.repair.suspects);
  io.derived("suspects_are_weak", report.repair.is_weak);
  io.derived("fix", report.repair.fix);
  io.derived("next_steps", next_steps(report));
  io.field("reveal", report.reveal);
  io.field("reason", ruling.reason);
  io.field("title", submission.title);
  io.field("language_label", submission.language_label);
  io.field("time_limit_ms", submission.limits.time_ms);
  io.field("memory_limit_mb", submission.limits.memory_mb);
  io.field("can_explain", submission.can_explain);
  io.field("run_command", submission.run_command);
}

void fields(auto& io, const SampleRun& sample) {
  const auto& [test, run, verdict, output_cut, excuse] = sample.trial;
  io.derived("verdict", verdict);
  io.derived("input", test.input);
  io.derived("expected",
             test.kind == CaseKind::unanswered ? std::nullopt : std::optional(test.answer));
  io.derived("actual", run.output);
  io.derived("stderr", run.errors);
  io.derived("time_ms", run.cpu_ms);
  io.derived("memory_kb", run.memory_kb);
  io.derived("crash", run.crash);
  io.derived("first_difference", sample.difference);
  io.derived("findings", sample.hints);
}

template <class Value>
concept Enum = std::is_enum_v<Value>;
template <class Value>
concept Plain = std::is_arithmetic_v<Value> || std::same_as<Value, std::string>;

using CaseCounts = std::map<CaseKind, std::size_t>;

struct Encoder {
  /// With none, a text has both languages.
  std::optional<Locale> locale;
  Json object = Json::object();

  void field(const char* key, const auto& value) { object[key] = encode(value); }
  void derived(const char* key, const auto& value) { field(key, value); }

  Json encode(const Plain auto& value) const { return value; }
  Json encode(const Enum auto& value) const {
    return names_of(value).at(static_cast<std::size_t>(value));
  }
  Json encode(const fs::path& path) const { return path.empty() ? Json() : Json(path.string()); }
  Json encode(const Text& text) const {
    if (text.empty()) return nullptr;
    return locale ? Json(text.in(*locale)) : Json::array({text.en, text.ko});
  }
  Json encode(const CaseCounts& counts) const {
    Json members = Json::object();
    for (const auto& [kind, count] : counts) members[encode(kind).get<std::string>()] = count;
    return members;
  }
  template <class Value>
  Json encode(const std::optional<Value>& value) const {
    return value ? encode(*value) : Json();
  }
  template <class Value>
  Json encode(const std::vector<Value>& values) const {
    Json items = Json::array();
    for (const Value& value : values) items.push_back(encode(value));
    return items;
  }
  Json encode(const auto& record) const {
    Encoder inner{locale};
    fields(inner, record);
    return std::move(inner.object);
  }
};

struct Decoder {
  const Json& object;

  void field(const char* key, auto& value) const { decode(object.at(key), value); }
  void derived(const char* /*key*/, const auto& /*value*/) const {}

  static void decode(const Json& json, Plain auto& value) { json.get_to(value); }
  template <Enum Value>
  static void decode(const Json& json, Value& value) {
    const auto names = names_of(value);
    value = static_cast<Value>(std::find(names.begin(), names.end(), json.get<std::string>()) -
                               names.begin());
  }
  static void decode(const Json& json, fs::path& path) {
    if (!json.is_null()) path = json.get<std::string>();
  }
  static void decode(const Json& json, Text& text) {
    if (json.is_null()) return;
    json.at(0).get_to(text.en);
    json.at(1).get_to(text.ko);
  }
  static void decode(const Json& json, CaseCounts& counts) {
    for (const auto& member : json.items()) {
      CaseKind kind{};
      decode(Json(member.key()), kind);
      member.value().get_to(counts[kind]);
    }
  }
  template <class Value>
  static void decode(const Json& json, std::optional<Value>& value) {
    if (!json.is_null()) decode(json, value.emplace());
  }
  template <class Value>
  static void decode(const Json& json, std::vector<Value>& values) {
    for (const Json& item : json) decode(item, values.emplace_back());
  }
  static void decode(const Json& json, auto& record) {
    const Decoder inner{json};
    fields(inner, record);
  }
};

}  // namespace

std::string report_json(const Report& report, Locale locale, const std::string* member) {
  Json document = Encoder{locale}.encode(report);
  document["departure"] = departure_json(report.states, locale);
  document["right_states"] = right_states_json(report.states, locale);
  if (member != nullptr) document["member"] = *member;
  std::string text = dump(document);
  if (report.tracing) text.insert(text.size() - 1, "," + tracing_fields(*report.tracing, locale));
  return text;
}

std::string runs_json(const Submission& submission, const SampleRuns& all, Locale locale) {
  Encoder io{locale};
  io.derived("problem", Text(submission.problem));
  io.derived("source", submission.source);
  io.derived("language", submission.language);
  io.derived("verdict", all.ruling.verdict);
  io.derived("message", Text(all.ruling.compiler_text + all.ruling.reason));
  io.derived("compile_errors", all.ruling.compile_errors);
  io.derived("runs", all.runs);
  io.derived("not_run", all.not_run);
  io.derived("findings", all.notes);
  return dump(io.object);
}

Json compile_errors_json(const Ruling& ruling) { return Encoder().encode(ruling.compile_errors); }

std::string report_bytes(const Report& report) {
  std::string bytes;
  Json::to_cbor(Encoder().encode(report), bytes);
  return bytes;
}

Report report_from_bytes(const std::string& bytes) {
  Report report;
  Decoder::decode(Json::from_cbor(bytes), report);
  return report;
}

}  // namespace puri
