#include "cli/dispatch.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/front.hpp"
#include "cli/help.hpp"
#include "cli/texts.hpp"
#include "system/files.hpp"
#include "system/standard_streams.hpp"

namespace puri {
namespace {

std::span<const std::string> option_words(const Words& words) {
  return {words.begin(), std::ranges::find(words, "--")};
}

bool mentions(const Words& words, const std::string& flag) {
  return std::ranges::count(option_words(words), flag) > 0;
}

// Read ahead of the parser, so that its own complaints come in the right language.
std::string early_value(const Words& words, const std::string& flag) {
  std::string value;
  std::string previous;
  for (const std::string& word : option_words(words)) {
    if (previous == flag) value = word;
    if (word.starts_with(flag + "=")) value = word.substr(flag.size() + 1);
    previous = word;
  }
  return value;
}

// Removes the first word that is neither an option nor the value of a common one.
std::optional<std::string> take_command_name(Words& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!words[i].starts_with('-')) {
      std::string name = words[i];
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
      return name;
    }
    for (const Option& option : common_options()) {
      if (i < words.size() && words[i] == "--" + option.name && !option.value.empty()) ++i;
    }
  }
  return std::nullopt;
}

NamedCommand find_command(const std::string& name) {
  Words names;
  for (const NamedCommand& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  throw UsageError(msg::unknown_command(printable(name)) + did_you_mean(name, names) + "\n" +
                   msg::see_help("puri"));
}

Arguments parse_or_point_to_help(const Command& command, const Words& words,
                                 const std::string& invocation) {
  try {
    return parse_arguments(command, words);
  } catch (const UsageError& error) {
    throw UsageError(error.text + "\n" + msg::see_help(invocation));
  }
}

Exit dispatch(Words words, Console& console) {
  if (mentions(words, "--version")) {
    Console::print("puri " PURI_VERSION "\n");
    return Exit::ok;
  }
  auto name = take_command_name(words);
  const bool wants_help = name == "help" || mentions(words, "--help") || mentions(words, "-h");
  if (name == "help") name = take_command_name(words);
  if (wants_help) {
    Console::print(name ? command_help(console.out(), find_command(*name))
                        : overview_help(console.out()));
    return Exit::ok;
  }
  if (!name) {
    parse_or_point_to_help({}, words, "puri");
    Console::print_aside(overview_help(console.err()));
    return Exit::usage;
  }
  const Command command = find_command(*name).make();
  return command.run(parse_or_point_to_help(command, words, "puri " + *name), console);
}

Exit dispatch_and_report(const Words& words, Console& console) {
  try {
    return dispatch(words, console);
  } catch (const RefusedInput& refusal) {
    print_refusal(console, refusal);
    return Exit::usage;
  } catch (const UsageError& error) {
    console.error(error.text);
    return Exit::usage;
  } catch (const Error& error) {
    console.error(error.text);
  } catch (const Stopped&) {
    console.note(msg::interrupted());
    return Exit::interrupted;
  } catch (const fs::filesystem_error& error) {
    console.error(words_of_error(error));
  } catch (const std::bad_alloc&) {
    console.error(msg::out_of_memory());
  } catch (const std::exception& error) {
    console.error(msg::unexpected(printable(error.what())));
  }
  return Exit::failure;
}

}  // namespace

int run_command_line(const std::vector<std::string>& words) {
  guard_process();
  Console console(early_value(words, "--locale"), early_value(words, "--color"));
  return static_cast<int>(dispatch_and_report(words, console));
}

}  // namespace puri
