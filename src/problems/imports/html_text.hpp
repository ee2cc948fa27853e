#pragma once

#include "base/strings.hpp"

namespace puri {

struct HtmlTable {
  /// The last heading or line above it.
  std::string heading;
  std::vector<Words> rows;
};

struct HtmlText {
  /// With no markup. A picture leaves a mark, and a table has a line for each row.
  std::string text;
  std::vector<HtmlTable> tables;
};

HtmlText text_of_html(const std::string& html);

}  // namespace puri
