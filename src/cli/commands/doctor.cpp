#include "cli/desk.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "process/landlock.hpp"
#include "process/seccomp.hpp"
#include "program/toolchain.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

using Rows = std::vector<std::vector<Text>>;

Text mark(bool good, const Terminal& terminal) {
  return good ? terminal.paint(Ink::good, "✓") : terminal.paint(Ink::bad, "✗");
}

Rows language_rows(const std::vector<Language>& languages, const Terminal& terminal) {
  Rows rows;
  for (const Language& language : languages) {
    Text found;
    Text missing;
    for (const std::string& name : tools_of(language)) {
      const auto tool = find_tool(name, language);
      if (tool && found.empty()) found = shown(tool->path);
      if (!tool) missing = msg::not_installed(name, language.install);
    }
    rows.push_back(
        {mark(missing.empty(), terminal), language.name, missing.empty() ? found : missing});
  }
  return rows;
}

Rows protection_rows(const Terminal& terminal) {
  const int landlock = landlock_version();
  const bool seccomp = has_seccomp();
  return {
      {mark(landlock > 0, terminal), "Landlock",
       landlock > 0 ? msg::landlock_gives(landlock) : msg::landlock_lacks()},
      {mark(seccomp, terminal), "seccomp", seccomp ? msg::seccomp_gives() : msg::seccomp_lacks()}};
}

Exit run(const Arguments& arguments, Console& console) {
  const Desk desk(arguments, console);
  const Terminal terminal = console.out();
  const auto place = [](const std::optional<fs::path>& folder, const char* name) -> Text {
    return folder ? Text(shown(*folder / name)) : msg::no_home();
  };
  const std::string text =
      terminal.heading(msg::languages_heading()) +
      terminal.table(language_rows(desk.languages, terminal), 2) +
      terminal.heading(msg::protections_heading()) + terminal.table(protection_rows(terminal), 2) +
      terminal.heading(msg::places_heading()) +
      terminal.table(
          {{msg::settings_label(), place(config_folder(), "settings.toml")},
           {msg::cache_label(grouped(desk.settings.cache_mb)), place(cache_folder(), "")},
           {msg::data_label(), place(data_folder(), "")}},
          2);
  Console::print(text.substr(1));
  return Exit::ok;
}

}  // namespace

Command doctor_command() {
  return {.summary = msg::doctor_summary(),
          .details = msg::doctor_details(),
          .examples = {{"puri doctor", msg::doctor_example()}},
          .run = run};
}

}  // namespace puri
