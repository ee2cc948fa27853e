#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "inputs/format/syntax_examples.hpp"

namespace puri {

enum class Exit { ok = 0, wrong = 1, usage = 2, failure = 3, unsure = 4, interrupted = 130 };

struct Option {
  /// Without the dashes.
  std::string name;
  /// What the help calls its value; empty for a flag. "a|b" allows those two values alone.
  std::string value;
  Text help;
};

/// Whether a value in the help lists all that is allowed, as "ko|en" does and "TEXT|@FILE" does
/// not.
inline bool is_choice(const std::string& value) {
  return value.find('|') != std::string::npos && value.front() >= 'a';
}

/// A command line that fits its command.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::string> options;

  [[nodiscard]] bool has(const std::string& name) const { return options.contains(name); }
  [[nodiscard]] std::optional<std::string> value(const std::string& name) const;
  /// Throws UsageError unless the value is a whole number from `min` to `max`.
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t min,
                                                    std::uint64_t max) const;
  /// Throws UsageError if both options were given.
  void forbid_both(const std::string& first, const std::string& second) const;
};

struct Example {
  std::string command_line;
  Text meaning;
};

struct Command {
  /// As the help shows them. Those in brackets are optional, and a last one that ends in dots may
  /// be repeated.
  std::vector<std::string> operands;
  Text summary;
  Text details;
  std::vector<Option> options;
  std::vector<Example> examples;
  /// For a command whose help teaches formats.
  std::vector<SyntaxExample> syntax;
  Exit (*run)(const Arguments&, Console&);
};

/// Commands are built on demand, so that running one costs nothing for the others.
struct NamedCommand {
  std::string name;
  Command (*make)();
};

struct CommandGroup {
  Text (*heading)();
  std::vector<NamedCommand> commands;
};

/// In the order of the help. The first has what a beginner needs.
std::vector<CommandGroup> command_groups();
std::vector<NamedCommand> commands();
/// The options that every command takes.
std::vector<Option> common_options();

/// Those, after the command's own.
std::vector<Option> all_options(const Command& command);

/// "--seed N".
std::string usage_of(const Option& option);
/// "puri solve PROBLEM [FILE]".
std::string usage_of(const std::string& name, const Command& command);

/// Fits `words` to a command, or throws UsageError.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace puri
