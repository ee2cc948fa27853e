#include "views/terminal/terminal.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puri {
namespace {

constexpr std::size_t narrowest_text = 20;

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string& paragraph : split(text, '\n')) {
    std::string line;
    for (const std::string& word : split(paragraph, ' ')) {
      if (!line.empty() && visible_width(line) + 1 + visible_width(word) > width) {
        lines.emplace_back(trim_end(line));
        line.clear();
      }
      line += line.empty() ? word : " " + word;
    }
    lines.push_back(line);
  }
  return lines;
}

}  // namespace

std::string Terminal::paint(Ink ink, const std::string& text) const {
  static constexpr std::array codes{"1", "2", "1;32", "1;31", "1;33", "1;36", "7"};
  if (!color || text.empty()) return text;
  return std::string("\x1B[") + codes.at(static_cast<std::size_t>(ink)) + "m" + text + "\x1B[0m";
}

std::string Terminal::heading(const Text& title) const {
  return "\n" + paint(Ink::bold, say(title)) + "\n";
}

std::string Terminal::paragraph(const Text& text, const std::string& lead) const {
  const std::size_t indent = visible_width(lead);
  std::string start = lead;
  std::string result;
  for (const std::string& line :
       wrap(say(text), std::max(width, indent + narrowest_text) - indent)) {
    result.append(trim_end(start + line)).append("\n");
    start.assign(indent, ' ');
  }
  return result.empty() ? std::string(trim_end(lead)) + "\n" : result;
}

std::string Terminal::section(const Text& title, const Text& body) const {
  if (body.empty()) return "";
  std::string text = heading(title);
  for (const std::string& line : split(say(body), '\n')) {
    // The lines of a numbered rule hang under its first word.
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const std::size_t number = digits > 0 && line.compare(digits, 2, ". ") == 0 ? digits + 2 : 0;
    text += paragraph(line.substr(number), "  " + line.substr(0, number));
  }
  return text;
}

std::string Terminal::bullets(const Text& title, const std::vector<Text>& items) const {
  std::string text = items.empty() || title.empty() ? "" : heading(title);
  for (const Text& item : items) text += paragraph(item, "  - ");
  return text;
}

std::string Terminal::table(const std::vector<std::vector<Text>>& rows, std::size_t indent) const {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], visible_width(say(row[i])));
    }
  }
  std::string result;
  for (const auto& row : rows) {
    std::string lead(indent, ' ');
    for (std::size_t i = 0; i + 1 < row.size(); ++i) lead += pad_right(say(row[i]), widths[i] + 2);
    if (row.size() > 1 && visible_width(lead) + narrowest_text > width &&
        visible_width(lead + say(row.back())) > width) {
      result.append(trim_end(lead)).append("\n");
      lead.assign(indent + 4, ' ');
    }
    result += paragraph(row.back(), lead);
  }
  return result;
}

std::size_t visible_width(std::string_view text) {
  std::size_t width = 0;
  for (auto code = text.find('\x1B'); code != std::string_view::npos; code = text.find('\x1B')) {
    width += display_width(text.substr(0, code));
    text.remove_prefix(std::min(text.find('m', code), text.size() - 1) + 1);
  }
  return width + display_width(text);
}

std::size_t widest(const std::vector<std::string>& lines) {
  std::size_t width = 0;
  for (const std::string& line : lines) width = std::max(width, visible_width(line));
  return width;
}

std::string pad_right(const std::string& text, std::size_t columns) {
  return text + std::string(columns - std::min(columns, visible_width(text)), ' ');
}

std::string pad_left(const std::string& text, std::size_t columns) {
  return std::string(columns - std::min(columns, visible_width(text)), ' ') + text;
}

std::string side_by_side(const Words& left, const Words& right, std::size_t width) {
  const std::size_t column = widest(left) + 4;
  std::string text;
  if (column + widest(right) > width) {
    for (const Words& lines : {left, {""}, right}) {
      for (const std::string& line : lines) text += line + "\n";
    }
    return text;
  }
  for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
    text.append(trim_end(pad_right(i < left.size() ? left[i] : "", column) +
                         (i < right.size() ? right[i] : "")))
        .append("\n");
  }
  return text;
}

std::string indented(std::string_view text, std::string_view lead) {
  std::string result;
  for (const std::string& line : split(text, '\n')) {
    result.append(trim_end(std::string(lead) + line)).append("\n");
  }
  return result;
}

}  // namespace puri
