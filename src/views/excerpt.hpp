#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace puri {

/// One line of a program's text, safe to show. Only one line of an excerpt has a marked part.
struct MarkedLine {
  std::string before;
  std::string marked;
  std::string after;
};

/// The lines around byte `offset` of `text`, with the word there marked. Whatever is left out,
/// above, below or to the side, leaves a sign.
std::vector<MarkedLine> excerpt_around(std::string_view text, std::size_t offset,
                                       std::size_t most_lines, std::size_t most_columns,
                                       Locale locale);

/// From 1.
std::size_t line_at(std::string_view text, std::size_t offset);

}  // namespace puri
