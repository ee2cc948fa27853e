#include "cli/console.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "cli/texts.hpp"
#include "system/environment.hpp"
#include "system/settings.hpp"

namespace puri {
namespace {

Locale system_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string name = environment(variable);
    if (!name.empty()) return parse_locale(name).value_or(Locale::en);
  }
  return Locale::en;
}

std::string message_line(const Terminal& terminal, const std::string& place, Ink ink,
                         const Text& label, const Text& text) {
  return place + ": " + terminal.paint(ink, terminal.say(label)) + " " + terminal.say(text) + "\n";
}

}  // namespace

Locale Console::locale() {
  if (!locale_) locale_ = parse_locale(locale_flag_);
  if (!locale_) locale_ = parse_locale(environment("PURI_LOCALE"));
  if (!locale_) {
    locale_ = system_locale();
    try {
      locale_ = load_settings().locale.value_or(*locale_);
    } catch (const UsageError& damage) {
      note(damage.text);
    }
  }
  return *locale_;
}

Terminal Console::terminal_for(Stream stream) {
  Terminal terminal{.locale = locale()};
  const bool wants_color =
      is_terminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  terminal.color = color_flag_ == "always" || (color_flag_ != "never" && wants_color);
  terminal.width = std::min(terminal.width, width_of(stream).value_or(terminal.width));
  return terminal;
}

void Console::print(std::string_view text) {
  if (const int code = write_to(Stream::output, text)) {
    throw SystemError(msg::cannot_print(describe_errno(code)));
  }
}

void Console::print_aside(std::string_view text) { write_to(Stream::errors, text); }

void Console::note(const Text& text, const std::string& place) {
  print_aside(message_line(err(), place, Ink::accent, msg::note_label(), text));
}

void Console::error(const Text& text, const std::string& place) {
  print_aside(message_line(err(), place, Ink::bad, msg::error_label(), text));
}

}  // namespace puri
