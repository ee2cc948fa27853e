#include "inputs/values/pattern.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace puri::inputs {
namespace {

constexpr std::size_t most_forms = 1000;
constexpr int deepest_group = 50;

class PatternParser {
 public:
  explicit PatternParser(std::string_view source) : rest_(source) {}

  Pattern alternatives(int depth) {
    Pattern all;
    do {
      for (Form& form : sequence(depth)) all.push_back(std::move(form));
    } while (takes('|'));
    return all;
  }

 private:
  // The next character, which is a command unless it is a backslash. 0 at the end.
  char peek() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool takes(char command) {
    if (peek() != command) return false;
    rest_.remove_prefix(1);
    return true;
  }

  unsigned char character() {
    if (peek() == '\\' && rest_.size() > 1) rest_.remove_prefix(1);
    if (rest_.empty()) return 0;
    const char taken = rest_.front();
    rest_.remove_prefix(1);
    return static_cast<unsigned char>(taken);
  }

  std::int64_t number() {
    std::int64_t value = 0;
    while (peek() >= '0' && peek() <= '9')
      value = std::min(endless, 10 * value + character() - '0');
    return value;
  }

  std::bitset<256> bracketed() {
    std::bitset<256> members;
    const bool negated = takes('^');
    while (peek() != '\0' && !takes(']')) {
      const unsigned first = character();
      unsigned last = first;
      if (takes('-')) {
        if (peek() == ']') members.set('-');
        if (peek() != ']') last = character();
      }
      for (unsigned code = first; code <= last; ++code) members.set(code);
    }
    return negated ? ~members : members;
  }

  Piece piece() {
    const auto members = takes('[') ? bracketed() : std::bitset<256>().set(character());
    Piece piece;
    for (char code = ' '; code <= '~'; ++code) {
      if (members[code]) piece.characters += code;
    }
    if (takes('{')) {
      piece.least = number();
      piece.most = takes(',') && peek() != '}' ? std::max(piece.least, number()) : piece.least;
      takes('}');
    } else if (const char sign = peek(); takes('?') || takes('*') || takes('+')) {
      piece.least = sign == '+' ? 1 : 0;
      piece.most = sign == '?' ? 1 : endless;
    }
    return piece;
  }

  Pattern sequence(int depth) {
    Pattern forms(1);
    while (peek() != '\0' && peek() != '|' && (depth == 0 || peek() != ')')) {
      const bool is_group = depth < deepest_group && takes('(');
      Pattern tails = is_group ? alternatives(depth + 1) : Pattern{{piece()}};
      if (is_group && takes(')') && takes('?')) tails.emplace_back();
      Pattern longer;
      for (const Form& head : forms) {
        for (std::size_t i = 0; i < tails.size() && longer.size() < most_forms; ++i) {
          Form& form = longer.emplace_back(head);
          form.insert(form.end(), tails[i].begin(), tails[i].end());
        }
      }
      forms = std::move(longer);
    }
    return forms;
  }

  std::string_view rest_;
};

}  // namespace

Pattern parse_pattern(std::string_view source) { return PatternParser(source).alternatives(0); }

bool matches(const Pattern& pattern, std::string_view text) {
  return std::ranges::any_of(pattern, [&](const Form& form) {
    std::string_view rest = text;
    for (const Piece& piece : form) {
      const auto run = std::min(rest.find_first_not_of(piece.characters), rest.size());
      if (std::cmp_less(run, piece.least)) return false;
      rest.remove_prefix(std::min<std::size_t>(run, piece.most));
    }
    return rest.empty();
  });
}

bool can_stretch(const Pattern& pattern) {
  return std::ranges::any_of(pattern,
                             [](const Form& form) { return shortest(form) < longest(form); });
}

std::vector<std::string> words_in(const Pattern& pattern) {
  std::vector<std::string> words;
  for (const Form& form : pattern) {
    std::string& word = words.emplace_back();
    for (const Piece& piece : form) {
      if (piece.characters.size() != 1 || piece.least != 1 || piece.most != 1) return {};
      word += piece.characters;
    }
  }
  return words;
}

std::int64_t shortest(const Form& form) {
  std::int64_t length = 0;
  for (const Piece& piece : form) length += piece.least;
  return std::min(length, endless);
}

std::int64_t longest(const Form& form) {
  std::int64_t length = 0;
  for (const Piece& piece : form) length += piece.most;
  return std::min(length, endless);
}

}  // namespace puri::inputs
