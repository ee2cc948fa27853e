#include "syntax/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "syntax/parser.hpp"

namespace puri::syntax {
namespace {

// It walks without recursion, since a tree may be as deep as its text is long.
class LeafReader {
 public:
  LeafReader(std::string_view code, const Grammar& grammar, std::size_t first_line, bool is_nested)
      : code_(code), grammar_(grammar), line_(first_line), is_nested_(is_nested) {}

  void read_into(Tokens& tokens) {
    Parse parse(code_, grammar_);
    RoleTable roles(grammar_);
    std::vector<std::string_view> above{""};
    for (;;) {
      const TSNode node = parse.node();
      const std::string_view type = ts_node_type(node);
      const Role role = roles.of(node);
      const bool is_string =
          role == Role::string || role == Role::character || is_one_of(type, grammar_.quoted_types);
      if (!is_string && !is_comment(type) && ts_tree_cursor_goto_first_child(&parse.cursor)) {
        above.push_back(type);
        continue;
      }
      add_skipped(ts_node_start_byte(node), tokens);
      Token token = take(ts_node_end_byte(node));
      token.within = above.back();
      token.is_string = is_string && token.text.size() >= 2;
      if (!is_nested_ && is_one_of(type, grammar_.unparsed_types)) {
        LeafReader(token.text, grammar_, token.line, true).read_into(tokens);
      } else if (!is_comment(type) && !token.text.empty()) {
        tokens.push_back(token);
      }
      while (!ts_tree_cursor_goto_next_sibling(&parse.cursor)) {
        if (!ts_tree_cursor_goto_parent(&parse.cursor)) return add_skipped(code_.size(), tokens);
        above.pop_back();
      }
    }
  }

 private:
  // The text from the last token up to `end`, without the spaces around it.
  Token take(std::size_t end) {
    const std::string_view taken = code_.substr(done_, std::max(end, done_) - done_);
    const std::size_t spaces = std::min(taken.find_first_not_of(ascii_spaces), taken.size());
    const Token token{trim(taken), line_ + std::ranges::count(taken.substr(0, spaces), '\n')};
    line_ += std::ranges::count(taken, '\n');
    done_ += taken.size();
    return token;
  }

  // A grammar may pass over what its compiler refuses, such as a space of no width.
  void add_skipped(std::size_t end, Tokens& tokens) {
    if (const Token skipped = take(end); !skipped.text.empty()) tokens.push_back(skipped);
  }

  std::string_view code_;
  const Grammar& grammar_;
  std::size_t line_;
  bool is_nested_;
  std::size_t done_ = 0;
};

}  // namespace

bool Token::is_word() const {
  return std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
  });
}

std::string_view Token::unquoted() const {
  const std::string_view inner = text.substr(text.find_first_of("\"'`") + 1);
  return inner.substr(0, inner.size() - 1);
}

Tokens tokens_of(std::string_view code, const Grammar& grammar) {
  Tokens tokens;
  LeafReader(code, grammar, 1, false).read_into(tokens);
  return tokens;
}

std::string_view text_at(const Tokens& tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at].text : "";
}

bool come_at(const Tokens& tokens, std::size_t at, std::string_view words) {
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    if (text_at(tokens, at++) != word) return false;
  }
  return true;
}

bool has_sequence(const Tokens& tokens, std::string_view words) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (come_at(tokens, i, words)) return true;
  }
  return false;
}

bool mentions(const Tokens& tokens, std::string_view words) {
  return std::ranges::any_of(tokens, [&](const Token& one) { return is_one_of(one.text, words); });
}

}  // namespace puri::syntax
