#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "system/standard_streams.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// The two output streams, and the language and colour that the user wants on them.
class Console {
 public:
  /// The values of --locale and --color; empty if not given.
  Console(std::string locale_flag, std::string color_flag)
      : locale_flag_(std::move(locale_flag)), color_flag_(std::move(color_flag)) {}

  /// Worked out on first use: it may read the settings, which a plain `solve` never needs.
  Locale locale();
  Terminal out() { return terminal_for(Stream::output); }
  Terminal err() { return terminal_for(Stream::errors); }

  /// Writes a result to stdout, or throws SystemError.
  static void print(std::string_view text);
  /// Writes to stderr. There is nowhere to report a failure of that.
  static void print_aside(std::string_view text);
  void note(const Text& text, const std::string& place = "puri");
  void error(const Text& text, const std::string& place = "puri");

 private:
  Terminal terminal_for(Stream stream);

  std::string locale_flag_;
  std::string color_flag_;
  std::optional<Locale> locale_;
};

}  // namespace puri
