// The only file that includes CLI11, which is slow to compile and speaks only English. It splits
// the words; the checks that need a message are made here.

#include <CLI/CLI.hpp>

#include <algorithm>

#include "app/catalogue.hpp"
#include "app/texts.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

void check_value(const Option& option, const std::string& value) {
  if (option.value.empty()) {
    if (value != "true" && !value.empty()) throw UsageError(msg::takes_no_value(option.name));
  } else if (value.empty() || value.starts_with("--")) {
    throw UsageError(msg::needs_value(option.name, option.value));
  } else if (const auto choices = split(option.value, '|');
             is_choice(option.value) && std::ranges::find(choices, value) == choices.end()) {
    throw UsageError(msg::bad_choice(option.name, join({choices.begin(), choices.end()}, ", "),
                                     printable(value)));
  }
}

void check_operands(const Command& command, const std::vector<std::string>& given) {
  std::vector<std::string> required = command.operands;
  std::erase_if(required, [](const std::string& name) { return name.starts_with('['); });
  if (given.size() < required.size())
    throw UsageError(msg::missing_operand(replace_all(required[given.size()], "...", "")));
  const bool repeats = !command.operands.empty() && command.operands.back().ends_with("...");
  if (given.size() > command.operands.size() && !repeats) {
    throw UsageError(msg::extra_operand(printable(given[command.operands.size()])));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  const std::vector<Option> options = all_options(command);
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::string> names;
  for (const Option& option : options) {
    names.push_back("--" + option.name);
    (option.value.empty() ? app.add_flag(names.back()) : app.add_option(names.back()))->take_last();
  }
  const std::string last_word = words.empty() ? "" : words.back();
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError&) {
    // With extras allowed, what is left to go wrong is an option at the end with no value.
    for (const Option& option : options) {
      if (last_word.starts_with("--" + option.name)) check_value(option, "");
    }
    throw UsageError(msg::extra_operand(printable(last_word)));
  }

  Arguments arguments;
  for (const Option& option : options) {
    for (const std::string& value : app.get_option("--" + option.name)->results()) {
      check_value(option, value);
      arguments.options[option.name] = value;
    }
  }
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (options_ended || word.size() < 2 || word.front() != '-') {
      arguments.operands.push_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else {
      throw UsageError(msg::unknown_option(printable(word)) + did_you_mean(word, names));
    }
  }
  check_operands(command, arguments.operands);
  return arguments;
}

}  // namespace puri
