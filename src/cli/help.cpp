#include "cli/help.hpp"

#include "cli/help_texts.hpp"

namespace puri {
namespace {

std::string options_help(const Terminal& terminal, const Text& title,
                         const std::vector<Option>& options) {
  if (options.empty()) return "";
  std::vector<std::vector<Text>> rows;
  rows.reserve(options.size());
  for (const Option& option : options) {
    rows.push_back({usage_of(option), option.help});
  }
  return terminal.heading(title) + terminal.table(rows, 2);
}

std::string examples_help(const Terminal& terminal, const std::vector<Example>& examples) {
  std::string text = terminal.heading(msg::examples_heading());
  for (const Example& example : examples) {
    text += "  " + terminal.paint(Ink::accent, example.command_line) + "\n";
    text += terminal.paragraph(example.meaning, "      ");
  }
  return text;
}

std::string syntax_help(const Terminal& terminal, const std::vector<SyntaxExample>& examples) {
  std::string text = examples.empty() ? "" : terminal.heading(msg::syntax_heading());
  for (const auto& [format, meaning] : examples)
    text += terminal.paint(Ink::accent, terminal.paragraph(format, "  ")) +
            terminal.paragraph(meaning, "      ");
  return text;
}

}  // namespace

std::string overview_help(const Terminal& terminal) {
  constexpr std::size_t name_columns = 8;
  const std::vector<CommandGroup> groups = command_groups();
  std::string text = terminal.paragraph(msg::tagline()) + terminal.heading(msg::usage_heading()) +
                     terminal.paragraph(msg::overview_usage(), "  ");
  for (const CommandGroup& group : groups) {
    std::vector<std::vector<Text>> rows;
    rows.reserve(group.commands.size());
    for (const NamedCommand& named : group.commands)
      rows.push_back({pad_right(named.name, name_columns), named.make().summary});
    text += terminal.heading(group.heading()) + terminal.table(rows, 2);
  }
  std::vector<Example> examples;
  for (const NamedCommand& named : groups.front().commands)
    examples.push_back(named.make().examples.front());
  return text + options_help(terminal, msg::common_options_heading(), common_options()) +
         examples_help(terminal, examples) + "\n" + terminal.paragraph(msg::overview_footer());
}

std::string command_help(const Terminal& terminal, const NamedCommand& named) {
  const Command command = named.make();
  return terminal.paragraph(command.summary) + terminal.heading(msg::usage_heading()) +
         terminal.paragraph(usage_of(named.name, command) + " " + msg::options_word(), "  ") +
         "\n" + terminal.paragraph(command.details, "  ") +
         options_help(terminal, msg::options_heading(), command.options) +
         options_help(terminal, msg::common_options_heading(), common_options()) +
         examples_help(terminal, command.examples) + syntax_help(terminal, command.syntax);
}

}  // namespace puri
