#include "cli/options.hpp"

#include <algorithm>
#include <cmath>

#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "inputs/format/parse.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

std::optional<double> real_option(const Arguments& arguments, const std::string& name,
                                  double most) {
  if (!arguments.has(name)) return std::nullopt;
  const std::string text = *arguments.value(name);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value) || value <= 0 || value > most) {
    throw UsageError(msg::bad_real(name, static_cast<int>(most), printable(text)));
  }
  return value;
}

}  // namespace

std::vector<Option> with_program_options(const std::vector<Option>& own) {
  std::vector<Option> options{{"lang", "NAME", msg::lang_help()},
                              {"with", "FILE", msg::with_help()},
                              {"jobs", "N", msg::jobs_help()}};
  options.insert(options.end(), own.begin(), own.end());
  return options;
}

std::optional<std::size_t> cases_option(const Arguments& arguments) {
  return arguments.number("cases", 1, 100'000);
}

std::optional<int> time_limit_option(const Arguments& arguments) {
  const auto seconds = real_option(arguments, "time-limit", 120);
  return seconds ? std::optional(static_cast<int>(std::ceil(1000 * *seconds))) : std::nullopt;
}

LimitChoice limit_options(const Arguments& arguments) {
  return {time_limit_option(arguments), arguments.number("memory-limit", 1, 65536)};
}

std::optional<double> tolerance_option(const Arguments& arguments) {
  const std::string text = arguments.value("tolerance").value_or("");
  if (text.starts_with('0') && text.find_first_not_of("0.") == std::string::npos) return 0;
  return real_option(arguments, "tolerance", 1);
}

std::optional<FormatText> format_option(const Arguments& arguments) {
  const auto text = arguments.value("format");
  if (!text) return std::nullopt;
  if (!text->starts_with('@')) return FormatText{*text, "--format"};
  const fs::path file = text->substr(1);
  return FormatText{read_case_file(file, formats::largest_format), shown(file)};
}

std::string reveal_choices() { return join({reveal_names.begin(), reveal_names.end()}, "|").en; }

Reveal reveal_option(const Arguments& arguments) {
  const std::string name =
      arguments.value("reveal").value_or(arguments.has("patch") ? "fix" : "hint");
  if (arguments.has("patch") && name != "fix") throw UsageError(msg::patch_needs_fix());
  return static_cast<Reveal>(std::ranges::find(reveal_names, name) - reveal_names.begin());
}

SearchTime search_time_option(const Arguments& arguments) {
  return SearchTime(arguments.number("search-time", 1, 3600).value_or(usual_search_time.count()));
}

HuntTime hunt_option(const Arguments& arguments) {
  const auto seconds = arguments.number("hunt", 0, longest_hunt.count());
  return seconds ? HuntTime(*seconds) : std::nullopt;
}

ProblemChoice problem_choice(const Arguments& arguments) {
  return {arguments.operands.size() == 2 ? arguments.operands[0] : "",
          arguments.value("reference").value_or(""),
          cases_option(arguments),
          limit_options(arguments),
          tolerance_option(arguments),
          format_option(arguments)};
}

ProgramChoice program_choice(const Arguments& arguments) {
  const std::string input_file = arguments.value("as-file").value_or("");
  if (!input_file.empty() && !is_plain_relative(input_file)) throw UsageError(msg::bad_as_file());
  return {arguments.operands.back(), arguments.value("lang").value_or(""), input_file,
          arguments.value("with").value_or("")};
}

std::string file_operand(const Arguments& arguments) {
  return arguments.operands.size() > 1 ? arguments.operands[1] : "-";
}

}  // namespace puri
