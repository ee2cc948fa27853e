#include "inputs/format/scanner.hpp"

#include "base/unicode.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {

std::size_t Scanner::place() {
  while (at_ < text_.size()) {
    const auto [code, bytes] = decode(text_.substr(at_));
    if (code == '#') {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (is_blank(code) || is_invisible(code)) {
      at_ += bytes;
    } else {
      break;
    }
  }
  return at_;
}

bool Scanner::takes(std::string_view symbol) {
  if (!rest().starts_with(symbol)) return false;
  at_ += symbol.size();
  return true;
}

bool Scanner::takes_keyword(std::string_view keyword) {
  return next_name() == keyword && takes(keyword);
}

void Scanner::expect(std::string_view symbol) {
  if (!takes(symbol)) refuse(msg::symbol_expected(symbol));
}

std::string_view Scanner::next_name() {
  const std::string_view text = rest();
  std::size_t size = 0;
  while (size < text.size()) {
    const auto [code, bytes] = decode(text.substr(size));
    if (!is_letter(code) && code != '_' && (size == 0 || code < '0' || code > '9')) break;
    size += bytes;
  }
  return text.substr(0, size);
}

std::optional<std::string> Scanner::quoted() {
  const std::size_t start = place();
  for (const auto& [opening, closing] :
       {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"'", "'"}, {"“", "”"}}) {
    if (!takes(opening)) continue;
    const std::size_t end = text_.find(closing, at_);
    if (end == std::string_view::npos || end > text_.find('\n', at_))
      refuse_at(start, msg::never_closed(opening));
    const std::size_t first = std::exchange(at_, end + closing.size());
    return std::string(text_.substr(first, end - first));
  }
  return std::nullopt;
}

Scanner::Deeper::Deeper(Scanner& scanner) : depth(scanner.depth_) {
  constexpr int deepest = 30;
  if (depth == deepest) scanner.refuse(msg::nested_too_deeply(deepest));
  ++depth;
}

}  // namespace puri::formats
