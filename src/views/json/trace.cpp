#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "trace/change_text.hpp"
#include "trace/state.hpp"
#include "views/json/views.hpp"

namespace puri {
namespace {

using trace::Kind;
using trace::Value;

std::string json_string(std::string_view text) { return dump(Json(text)); }

// A large list that is mostly one run at its end keeps only the start of that run.
std::size_t length_in_json(const Value& list) {
  constexpr std::size_t large = 128;
  constexpr std::size_t margin = 16;
  if (list.length <= large) return list.length;
  const std::size_t used = trace::length_before_run(list) + margin;
  const bool is_huge = list.length > 2 * trace::most_items;
  return 2 * used < list.length || is_huge ? std::min(std::max(used, 2 * margin), list.length)
                                           : list.length;
}

void add_json(std::string& json, const Value& value) {
  constexpr std::size_t longest_key = 1000;
  if (value.has_items()) {
    json += value.has_keys() ? '{' : '[';
    for (std::size_t i = 0, end = value.has_keys() ? value.length : length_in_json(value); i < end;
         ++i) {
      const Value& item = value.at(i);
      if (i > 0) json += value.has_keys() && i % 2 == 1 ? ':' : ',';
      if (value.has_keys() && i % 2 == 0) {
        json += json_string(item.kind == Kind::string ? item.text
                                                      : trace::text_of_value(item, longest_key));
      } else {
        add_json(json, item);
      }
    }
    json += value.has_keys() ? '}' : ']';
  } else if (value.kind == Kind::string || value.kind == Kind::remark) {
    json += json_string(value.text);
  } else if (value.kind == Kind::truth) {
    json += value.text == "true" ? "true" : "false";
  } else {
    json += value.kind == Kind::number ? value.text : "null";
  }
}

std::string step_json(const trace::State& state, const trace::Step& step,
                      const std::vector<const trace::Slot*>& changed, std::string_view printed,
                      std::uint64_t skipped) {
  std::string json = fmt::format(R"({{"line":{},"function":{},"depth":{},"changes":{{)", step.line,
                                 json_string(state.calls.back().function), step.depth);
  for (const trace::Slot* slot : changed) {
    json += (slot == changed.front() ? "" : ",") + json_string(slot->name) + ":";
    add_json(json, state.cells[slot->cell]);
  }
  json += R"(},"printed":)" + json_string(printed);
  if (step.sort == trace::Step::Sort::call) json += R"(,"call":true)";
  if (!step.result.empty())
    add_json(json += R"(,"returned":)", trace::parse_value(step.result).value());
  if (skipped > 0) json += fmt::format(R"(,"skipped":{})", skipped);
  return json + "}";
}

Json notes_json(const Findings& notes, Locale locale) {
  Json list = Json::array();
  for (const Finding& note : notes) {
    list.push_back({{"id", note.id.name},
                    {"line", note.line ? Json(*note.line) : Json()},
                    {"text", note.text.in(locale)}});
  }
  return list;
}

Json index_json(const std::optional<std::size_t>& index) { return index ? Json(*index) : Json(); }

}  // namespace

void write_trace_json(const trace::Trace& trace, Locale locale,
                      const std::function<void(std::string_view)>& write, std::size_t most_bytes) {
  constexpr std::size_t piece_bytes = 1 << 16;
  const std::vector<trace::Step>& steps = trace.steps;
  trace::State state;
  std::string piece = R"({"steps":[)";
  std::size_t written = 0;
  std::size_t done = 0;
  for (; done < steps.size() && written < most_bytes; ++done) {
    const trace::Step& step = steps[done];
    state.apply(step);
    piece += (done == 0 ? "" : ",") + step_json(state, step, state.changed_anywhere_by(step),
                                                trace.printed_by(done), step.skipped);
    if (piece.size() < piece_bytes) continue;
    written += piece.size();
    write(piece);
    piece.clear();
  }
  const bool is_cut = done < steps.size();
  if (is_cut) {
    for (std::size_t i = done; i < steps.size(); ++i) state.apply(steps[i]);
    const std::size_t from = steps[done - 1].printed;
    piece += "," + step_json(state, steps.back(), state.visible(),
                             trace.printed.substr(from, steps.back().printed - from),
                             steps.size() - done);
  }
  const auto first_wrong =
      trace.first_wrong ? std::optional(std::min(*trace.first_wrong, done)) : std::nullopt;
  const Json rest{{"complete", trace.complete && !is_cut},
                  {"input", trace.input},
                  {"output", trace.output},
                  {"first_wrong_step", index_json(first_wrong)},
                  {"findings", notes_json(trace.notes, locale)}};
  write(piece + "]," + dump(rest).substr(1));
}

std::string tracing_fields(const trace::Tracing& tracing, Locale locale) {
  constexpr std::size_t most_bytes = 16 << 20;
  std::string json = R"("trace":)";
  const auto add = [&](std::string_view piece) { json += piece; };
  write_trace_json(tracing.own, locale, add, most_bytes);
  if (!tracing.twin) return json;
  const trace::Twin& twin = *tracing.twin;
  json += fmt::format(
      R"(,"twin":{{"step":{},"twin_step":{},"trace":)", dump(index_json(twin.parting)),
      dump(index_json(twin.parting ? std::optional(twin.beside[*twin.parting]) : std::nullopt)));
  write_trace_json(twin.trace, locale, add, most_bytes);
  return json + "}";
}

}  // namespace puri
