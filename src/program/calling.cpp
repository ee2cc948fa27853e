#include "program/calling.hpp"

#include <cmath>
#include <numeric>

#include "base/json.hpp"

namespace puri {
namespace {

// A `main` of its own, with a few calls to try it, would clash with the caller's.
void rename_main(std::string& code) {
  const std::string original = code;
  for (const Lexeme& lexeme : lex(original, Family::c)) {
    if (lexeme.text == "main") code[lexeme.text.data() - original.data() + 3] = '_';
  }
}

// A judge imports the function, so the code under `if __name__ == "__main__"` or
// `if (require.main === module)` does not run. The code keeps its length.
void disarm_main_guard(std::string& code, Family family) {
  const std::string original = code;
  const Lexemes lexemes = lex(original, family);
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    const bool is_guard = family == Family::python
                              ? lexeme.is_string() && lexeme.unquoted() == "__main__"
                              : lexeme.text == "main" && i > 1 && lexemes[i - 2].text == "require";
    if (is_guard) code[lexeme.text.data() - original.data() + lexeme.text.find('n')] = '_';
  }
}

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
  if (!trim(line).starts_with("at ") && !trim(line).starts_with("File \"")) return false;
  for (const char* sign : {"puri_caller", "java.lang.reflect.", "jdk.internal.reflect."}) {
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
    // Python shows a frame's code under it.
    const bool is_its_code =
        is_dropped && source.language.family == Family::python && line.starts_with("    ");
    is_dropped = is_its_code || is_callers_frame(line, source, own_lines);
    if (!is_dropped) kept += line + "\n";
  }
  return kept;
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
  std::string& code = source.code;
  source.own_bytes = code.size();
  std::erase_if(source.notes, [](const Finding& note) { return note.id == "class-name"; });
  disarm_main_guard(code, source.language.family);
  switch (source.language.family) {
    case Family::python:
      source.headers["puri_caller.py"] = language_file("callers/puri_caller.py");
      code += "\n__import__('puri_caller').call(solution, [" + places + "])\n";
      break;
    case Family::node:
      code += "\n;puriCall(solution, [" + places + "]);\n" + language_file("callers/caller.cjs");
      break;
    case Family::java:
      source.main_class =
          source.main_class.substr(0, source.main_class.rfind('.') + 1) + "PuriMain";
      code +=
          "\nfinal class PuriMain { public static void main(String[] words) throws Throwable { "
          "PuriCaller.call(" +
          signature.owner + ".class, new int[] {" + places + "}); } }\n" +
          language_file("callers/PuriCaller.java");
      break;
    default:
      rename_main(code);
      source.headers["puri_caller.hpp"] = language_file("callers/puri_caller.hpp");
      code += "\n#define PURI_PLACES " + places + "\n#include \"puri_caller.hpp\"\n";
  }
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
  const auto given = parse_json(actual);
  return right && given && is_same_value(*right, *given, tolerance);
}

}  // namespace puri
