#pragma once

#include <string>
#include <vector>

// A statement as a tree, which the page and the terminal each draw. It holds no HTML, and no text
// that could steer a terminal.
namespace puri::markdown {

enum class Kind {
  text,
  code,
  formula,
  displayed_formula,
  strong,
  link,
  line_break,
  // The rest are blocks, or parts of them.
  paragraph,
  heading,
  code_block,
  bullets,
  numbers,
  item,
  table,
  row,
  cell,
};

struct Node {
  Kind kind = Kind::paragraph;
  /// A formula's TeX, a link's address, a list's first number, or else the text itself.
  std::string text;
  std::vector<Node> children;
};

/// A longer statement is cut.
inline constexpr std::size_t longest_statement = 512 << 10;

/// Its blocks. A picture becomes a link, since puri fetches nothing.
std::vector<Node> parse(std::string_view statement);

/// A link may lead only to such a place.
bool is_web_address(std::string_view address);

}  // namespace puri::markdown
