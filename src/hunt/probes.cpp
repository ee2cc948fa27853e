#include "hunt/probes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "syntax/scopes.hpp"
#include "syntax/splice.hpp"

namespace puri::hunt {
namespace {

using syntax::Node;
using syntax::Role;

// It can be worked out a second time, to no effect.
bool is_pure(const Node& operand) {
  return !contains(operand.text, "\n") &&
         std::ranges::all_of(operand.subtree(), [](const Node* node) {
           if (node->is(Role::call)) return is_one_of(callee(*node).text, "len size length abs");
           return !node->is_named || node->children.empty() ||
                  node->is(Role::arithmetic, Role::unary, Role::index, Role::member, Role::brackets,
                           Role::arguments);
         });
}

// A loop that counts tells no more than its number of turns does, and a declaration may need a
// constant.
bool decides_something(const Node& comparison) {
  const Node& statement = comparison.statement();
  return statement.is(Role::branch, Role::result) ||
         (statement.is(Role::loop) && !statement["update"]);
}

std::optional<std::int64_t> number_in(std::string token) {
  constexpr long double largest = 4e18;
  std::erase_if(token, [](char sign) { return sign == '_' || sign == '\''; });
  if (token.empty() || token[0] < '0' || token[0] > '9') return std::nullopt;
  const long double number = std::strtold(token.c_str(), nullptr);
  return number <= largest ? std::optional(std::llround(number)) : std::nullopt;
}

}  // namespace

std::string with_comparisons_watched(const syntax::Tree& tree,
                                     const LanguageSupport::Hunting& spelling) {
  const syntax::Scopes scopes(tree);
  const auto can_be_told = [&](const Node& operand) {
    const syntax::Sort sort = scopes.sort_of(operand);
    const bool is_number = sort.is(syntax::Sort::Base::whole) || sort.is(syntax::Sort::Base::real);
    return is_pure(operand) && (tree.grammar().has_static_types ? is_number : sort.may_be_number());
  };
  syntax::Splices splices;
  for (const Node& node : tree.nodes()) {
    const std::size_t size = node.children.size();
    if (!node.is(Role::comparison) || node.is_guessed || size < 3 || !decides_something(node))
      continue;
    // Of a chain, the last link.
    const Node& left = *node.children[size - 3];
    const Node& right = *node.children[size - 1];
    if (!is_one_of(node.children[size - 2]->text, "< <= > >= == != === !==") ||
        !is_pure(*node.children[0]) || !can_be_told(left) || !can_be_told(right))
      continue;
    splices.push_back(syntax::insertion(
        node.begin, fmt::format("({}({}, {}, {}) {} ", spelling.near, node.statement().line,
                                left.text, right.text, spelling.conjunction)));
    splices.push_back(syntax::insertion(node.end, ")"));
  }
  return syntax::spliced(tree.code(), splices);
}

void add_constants(const SourceFile& source, inputs::Constants& constants) {
  constexpr std::size_t longest_word = 12;
  // A table of thousands would crowd out the few that matter.
  constexpr std::size_t most_of_each = 200;
  std::set numbers(constants.numbers.begin(), constants.numbers.end());
  std::set words(constants.words.begin(), constants.words.end());
  // The first is the least whose square overflows 32 bits.
  numbers.insert({46'341, std::int64_t{1} << 31, std::int64_t{1} << 32, std::int64_t{1} << 53});
  for (const syntax::Token& token :
       tokens_of(source.own_code(), *source.language.support->reading.grammar)) {
    const std::string word(token.is_string ? token.unquoted() : "");
    if (!word.empty() && word.size() <= longest_word &&
        word.find_first_of(" %\\\n") == std::string::npos && words.size() < most_of_each)
      words.insert(word);
    const auto number = number_in(std::string(token.text));
    if (number && numbers.size() < most_of_each) numbers.insert({*number, -*number, 2 * *number});
  }
  constants = {{numbers.begin(), numbers.end()}, {words.begin(), words.end()}};
}

}  // namespace puri::hunt
