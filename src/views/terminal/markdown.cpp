#include "views/markdown.hpp"

#include "views/terminal/views.hpp"

namespace puri {
namespace {

using Marked = markdown::Node;

std::string inline_text(const std::vector<Marked>& nodes, const Terminal& terminal) {
  using enum markdown::Kind;
  std::string line;
  for (const Marked& node : nodes) {
    const std::string inner = inline_text(node.children, terminal);
    switch (node.kind) {
      case code:
        line += "`" + node.text + "`";
        break;
      case formula:
      case displayed_formula:
        line += formula_text(node.text);
        break;
      case strong:
        line += terminal.paint(Ink::bold, inner);
        break;
      case link:
        line += inner == node.text ? inner : inner + " (" + node.text + ")";
        break;
      case line_break:
        line += "\n";
        break;
      default:
        line += node.text;
    }
  }
  return line;
}

std::string blocks_text(const std::vector<Marked>& blocks, const std::string& between,
                        const Terminal& terminal);

// The first line starts with `lead`, and the others are indented as far.
std::string hanging_text(const Marked& parent, const std::string& lead, Terminal terminal) {
  const std::size_t indent = visible_width(lead);
  terminal.width -= std::min(terminal.width, indent);
  const std::string text =
      indented(blocks_text(parent.children, "", terminal), repeat(" ", indent));
  return text.size() > indent ? lead + text.substr(indent) : lead + "\n";
}

std::string list_text(const Marked& list, const Terminal& terminal) {
  std::string text;
  std::size_t number = list.text.empty() ? 0 : std::stoul(list.text);
  for (const Marked& item : list.children)
    text +=
        hanging_text(item, list.text.empty() ? "- " : std::to_string(number++) + ". ", terminal);
  return text;
}

std::string table_text(const Marked& table, const Terminal& terminal) {
  std::vector<std::vector<Text>> rows;
  for (const Marked& row : table.children) {
    if (row.children.empty()) continue;
    std::vector<Text>& cells = rows.emplace_back();
    for (const Marked& cell : row.children) {
      const std::string text = inline_text(cell.children, terminal);
      cells.emplace_back(rows.size() == 1 ? terminal.paint(Ink::dim, text) : text);
    }
  }
  return terminal.table(rows);
}

std::string block_text(const Marked& block, const Terminal& terminal) {
  using enum markdown::Kind;
  switch (block.kind) {
    case heading:
      return terminal.paint(Ink::bold, inline_text(block.children, terminal)) + "\n";
    case code_block:
      return indented(block.text, "  ");
    case bullets:
    case numbers:
      return list_text(block, terminal);
    case table:
      return table_text(block, terminal);
    default:
      break;
  }
  std::string lines;
  // A line that fits keeps its spaces, which may draw a picture.
  for (const std::string& line : split(inline_text(block.children, terminal), '\n'))
    lines += visible_width(line) <= terminal.width ? line + "\n" : terminal.paragraph(line);
  return lines;
}

std::string blocks_text(const std::vector<Marked>& blocks, const std::string& between,
                        const Terminal& terminal) {
  std::string text;
  for (const Marked& block : blocks)
    text += (text.empty() ? "" : between) + block_text(block, terminal);
  return text;
}

}  // namespace

std::string markdown_text(std::string_view statement, Terminal terminal) {
  terminal.width -= std::min<std::size_t>(terminal.width, 2);
  return indented(blocks_text(markdown::parse(statement), "\n", terminal), "  ");
}

}  // namespace puri
