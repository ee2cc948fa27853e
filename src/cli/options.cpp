#include "cli/options.hpp"

#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "system/folders.hpp"

namespace puri {

std::vector<Option> with_program_options(const std::vector<Option>& own) {
  std::vector<Option> options{{"lang", "NAME", msg::lang_help()}, {"jobs", "N", msg::jobs_help()}};
  options.insert(options.end(), own.begin(), own.end());
  return options;
}

std::optional<std::size_t> cases_option(const Arguments& arguments) {
  return arguments.number("cases", 1, 100'000);
}

Reveal reveal_option(const Arguments& arguments) {
  const std::string name = arguments.value("reveal").value_or("hint");
  return name == "verdict" ? Reveal::verdict
         : name == "input" ? Reveal::input
         : name == "hint"  ? Reveal::hint
                           : Reveal::trace;
}

ProblemChoice problem_choice(const Arguments& arguments) {
  return {arguments.operands.size() == 2 ? arguments.operands[0] : "",
          arguments.value("reference").value_or(""), cases_option(arguments)};
}

ProgramChoice program_choice(const Arguments& arguments) {
  const std::string input_file = arguments.value("as-file").value_or("");
  if (!input_file.empty() && !is_plain_relative(input_file)) throw UsageError(msg::bad_as_file());
  return {arguments.operands.back(), arguments.value("lang").value_or(""), input_file};
}

std::string file_operand(const Arguments& arguments) {
  return arguments.operands.size() > 1 ? arguments.operands[1] : "-";
}

}  // namespace puri
