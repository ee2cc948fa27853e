#include "inputs/guess/tokens.hpp"

#include <charconv>

namespace puri {

Lines tokenise(std::string_view input) {
  Lines lines;
  bool line_is_open = false;
  for (const char c : input) {
    if (!line_is_open) lines.push_back({""});
    line_is_open = c != '\n';
    if (c == ' ') {
      lines.back().emplace_back();
    } else if (line_is_open) {
      lines.back().back() += c;
    }
  }
  return lines;
}

std::string assemble(const Lines& lines) {
  std::string input;
  for (const Line& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) input.append(i > 0 ? " " : "").append(line[i]);
    input += '\n';
  }
  return input;
}

std::optional<std::int64_t> number_in(const std::string& token) {
  std::int64_t value = 0;
  const char* end = token.data() + token.size();
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  const bool padded = token.size() > 1 && (token[0] == '0' || token.starts_with("-0"));
  return error == std::errc() && stop == end && !padded && value != INT64_MIN ? std::optional(value)
                                                                              : std::nullopt;
}

}  // namespace puri
