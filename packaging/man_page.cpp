// puri_man_page ko|en: prints the man page, from the same descriptions as --help.

#include <cctype>
#include <iostream>

#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/help_texts.hpp"
#include "packaging/man_texts.hpp"

namespace puri {
namespace {

struct Roff {
  Locale locale;

  [[nodiscard]] std::string lines(const Text& text) const {
    std::string roff;
    for (const std::string& line : split(text.in(locale), '\n')) {
      // \& keeps a dot or an apostrophe at the start from being a request.
      roff += line.empty() ? ".PP\n"
                           : "\\&" + replace_all(replace_all(line, "\\", "\\e"), "-", "\\-") + "\n";
    }
    return roff;
  }
  [[nodiscard]] std::string section(Text title) const {
    for (char& letter : title.en) letter = static_cast<char>(std::toupper(letter));
    return ".SH\n" + lines(title);
  }
  [[nodiscard]] std::string item(const Text& term, const Text& meaning) const {
    return ".TP\n.B\n" + lines(term) + lines(meaning);
  }
  [[nodiscard]] std::string items(const std::vector<Option>& options) const {
    std::string roff;
    for (const Option& option : options) roff += item(usage_of(option), option.help);
    return roff;
  }
};

std::string man_page(const Roff& roff) {
  std::string page = ".TH PURI 1 \"\" \"puri " PURI_VERSION "\"\n.nh\n.ad l\n.SH " +
                     msg::name_section().in(roff.locale) + "\npuri \\- " +
                     msg::one_line().in(roff.locale) + "\n" + roff.section(msg::usage_heading()) +
                     roff.lines(msg::overview_usage()) + roff.section(msg::description_section()) +
                     roff.lines(msg::description() + "\n\n" + msg::overview_footer());
  std::string examples;
  for (const CommandGroup& group : command_groups()) {
    page += roff.section(group.heading());
    for (const NamedCommand& named : group.commands) {
      const Command command = named.make();
      page += ".SS\n" + roff.lines(usage_of(named.name, command)) +
              roff.lines(command.summary + ".\n" + command.details) + roff.items(command.options);
      for (const Example& example : command.examples)
        examples += roff.item(example.command_line, example.meaning);
    }
  }
  return page + roff.section(msg::common_options_heading()) + roff.items(common_options()) +
         roff.section(msg::exit_section()) + roff.item("0", msg::exit_ok()) +
         roff.item("1", msg::exit_wrong()) + roff.item("2", msg::exit_usage()) +
         roff.item("3", msg::exit_failure()) + roff.item("4", msg::exit_unsure()) +
         roff.item("130", msg::exit_interrupted()) + roff.section(msg::environment_section()) +
         roff.item("PURI_LOCALE", msg::locale_variable()) +
         roff.item("PURI_HUNT", msg::hunt_variable()) +
         roff.item("PURI_AHEAD", msg::ahead_variable()) +
         roff.item("NO_COLOR", msg::color_variable()) +
         roff.item("BROWSER", msg::browser_variable()) + roff.section(msg::files_section()) +
         roff.item("$XDG_CONFIG_HOME/puri/settings.toml", msg::settings_file()) +
         roff.item("$XDG_DATA_HOME/puri/", msg::data_files()) +
         roff.item("$XDG_CACHE_HOME/puri/", msg::cache_files()) +
         roff.section(msg::examples_heading()) + examples + roff.section(msg::see_also_section()) +
         roff.lines(msg::manual_is_in());
}

}  // namespace
}  // namespace puri

int main(int argc, char** argv) {
  const bool korean = argc > 1 && std::string_view(argv[1]) == "ko";
  std::cout << puri::man_page({korean ? puri::Locale::ko : puri::Locale::en}) << std::flush;
  return std::cout ? 0 : 1;
}
