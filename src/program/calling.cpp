#include "program/calling.hpp"

#include <cmath>
#include <numeric>

#include "base/json.hpp"

namespace puri {
namespace {

// One language's 5.0 is another's 5.
void make_whole(Json& value) {
  constexpr double exact_below = 9e18;
  if (value.is_structured()) {
    for (Json& inner : value) make_whole(inner);
  } else if (value.is_number_float()) {
    const auto real = value.get<double>();
    if (real == std::floor(real) && std::abs(real) < exact_below)
      value = static_cast<std::int64_t>(real);
  }
}

bool is_callers_frame(const std::string& line, const SourceFile& source, std::size_t own_lines) {
  const LanguageSupport::Calling& calling = source.language.support->calling;
  if (!trim(line).starts_with(calling.frame_start)) return false;
  for (const std::string& sign : words_of(calling.callers_frames)) {
    if (contains(line, sign)) return true;
  }
  const std::size_t name = line.find(source.language.source);
  const std::size_t number =
      name == std::string::npos ? name : line.find_first_of("0123456789", name);
  return number != std::string::npos && std::strtoul(&line[number], nullptr, 10) > own_lines;
}

std::string without_callers_frames(const std::string& errors, const SourceFile& source) {
  const std::size_t own_lines = 1 + std::ranges::count(source.own_code(), '\n');
  std::string kept;
  bool is_dropped = false;
  for (const std::string& line : split(errors, '\n')) {
    const bool is_its_code =
        is_dropped && source.language.support->calling.quotes_frames && line.starts_with("    ");
    is_dropped = is_its_code || is_callers_frame(line, source, own_lines);
    if (!is_dropped) kept += line + "\n";
  }
  return kept;
}

// As a judge reads an array in C: as far as the answer goes. Zeros stand where "…" does.
Json cut_to(std::size_t length, Json open, const Json& zero) {
  open.erase(open.size() - 1);
  open.get_ref<Json::array_t&>().resize(length, zero);
  return open;
}

bool is_same_value(const Json& expected, const Json& actual, double tolerance) {
  if (expected.is_array() && actual.is_array()) {
    return std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(),
                      [&](const Json& a, const Json& b) { return is_same_value(a, b, tolerance); });
  }
  const bool has_real = expected.is_number_float() || actual.is_number_float();
  if (!has_real || !expected.is_number() || !actual.is_number()) return expected == actual;
  const auto right = expected.get<double>();
  return std::abs(right - actual.get<double>()) <= tolerance * std::max(1.0, std::abs(right));
}

}  // namespace

std::vector<std::size_t> argument_places(const Words& parameters, const Words& given) {
  std::vector<std::size_t> in_order(parameters.size());
  std::iota(in_order.begin(), in_order.end(), 0);
  return places_among(parameters, given).value_or(in_order);
}

SourceFile with_caller(SourceFile source, const Signature& signature,
                       std::vector<std::size_t> argument_places) {
  const std::string places = join({argument_places.begin(), argument_places.end()}, ", ").en;
  source.argument_places = std::move(argument_places);
  source.own_bytes = source.code.size();
  std::erase_if(source.notes, [](const Finding& note) { return note.id == ids::class_name; });
  source.language.support->calling.add_caller(source, tokens_of(source), signature, places);
  return source;
}

void take_result(const SourceFile& source, Outcome& outcome) {
  constexpr std::size_t most_printed = 8 << 10;
  if (!source.own_bytes) return;
  std::string& output = outcome.output;
  const std::size_t mark = std::min(output.rfind(result_mark), output.size());
  outcome.errors = output.substr(0, std::min(mark, most_printed)) +
                   without_callers_frames(outcome.errors, source);
  output.erase(0, mark + result_mark.size());
  // A timer may print after the result.
  output = output.substr(0, output.find('\n'));
  if (output.empty()) return;
  // Integers alone are spelt alike already, and a long list of them is not worth parsing.
  const bool is_plain =
      output.find_first_not_of("[],-0123456789") == std::string::npos && output != "-0";
  if (auto result = is_plain ? std::nullopt : parse_json(output)) {
    make_whole(*result);
    output = dump(*result);
  }
  output += '\n';
}

bool same_result(std::string_view expected, std::string_view actual, double tolerance) {
  if (trim(expected) == trim(actual)) return true;
  const auto right = parse_json(expected);
  auto given = parse_json(actual);
  const bool wants_numbers =
      right && right->is_array() && std::ranges::none_of(*right, &Json::is_string);
  if (wants_numbers && given && given->is_array() && !given->empty() && given->back() == "…")
    given = cut_to(right->size(), std::move(*given),
                   !right->empty() && right->front().is_boolean() ? Json(false) : Json(0));
  return right && given && is_same_value(*right, *given, tolerance);
}

}  // namespace puri
