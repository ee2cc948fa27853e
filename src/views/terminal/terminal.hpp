#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace puri {

enum class Ink { bold, dim, good, bad, warning, accent, marked };

/// How text is laid out on one output stream.
struct Terminal {
  Locale locale = Locale::en;
  bool color = false;
  std::size_t width = 80;

  [[nodiscard]] const std::string& say(const Text& text) const { return text.in(locale); }
  [[nodiscard]] std::string paint(Ink ink, const std::string& text) const;
  /// A blank line, and a title in bold.
  [[nodiscard]] std::string heading(const Text& title) const;
  /// Wrapped lines. The first starts with `lead`, and the others are indented as far.
  [[nodiscard]] std::string paragraph(const Text& text, const std::string& lead = "") const;
  /// A heading over an indented paragraph; nothing if the body is empty.
  [[nodiscard]] std::string section(const Text& title, const Text& body) const;
  /// A list, under a heading if the title is not empty; nothing if there are no items.
  [[nodiscard]] std::string bullets(const Text& title, const std::vector<Text>& items) const;
  /// Aligned columns. The last one wraps, and goes below the others if there is no room beside.
  [[nodiscard]] std::string table(const std::vector<std::vector<Text>>& rows,
                                  std::size_t indent = 0) const;
};

/// Terminal columns, not counting the codes that `paint` adds.
std::size_t visible_width(std::string_view text);
std::size_t widest(const std::vector<std::string>& lines);
std::string pad_right(const std::string& text, std::size_t columns);
std::string pad_left(const std::string& text, std::size_t columns);
/// Two columns if they fit, and otherwise one above the other.
std::string side_by_side(const std::vector<std::string>& left,
                         const std::vector<std::string>& right, std::size_t width);
/// Every line of `text`, after `lead`.
std::string indented(std::string_view text, std::string_view lead);

}  // namespace puri
