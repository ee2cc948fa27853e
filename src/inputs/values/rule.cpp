#include "inputs/values/rule.hpp"

namespace puri::inputs {
namespace {

// The symbol that most likely means an empty cell.
std::uint32_t blank_symbol(const std::string& symbols) {
  const std::size_t dot = symbols.find('.');
  const std::size_t zero = symbols.find('0');
  return 1U << (dot != std::string::npos ? dot : zero != std::string::npos ? zero : 0);
}

}  // namespace

Rule choosing(Rule rule, Policy policy, Site other, std::int64_t offset) {
  rule.policy = policy;
  rule.other = other;
  rule.offset = offset;
  rule.values.clear();
  return rule;
}

Rule grid_rule(Rule rule, const std::string& symbols, Grid grid) {
  if (rule.policy != Policy::cells) rule = choosing(rule, Policy::cells);
  const std::uint32_t allowed = rule.cells.common & ((1U << symbols.size()) - 1);
  const std::uint32_t blank = blank_symbol(symbols);
  const std::uint32_t others = allowed & ~blank & ~rule.cells.once;
  rule.cells.common = grid == Grid::full && others != 0 ? others & -others : blank;
  if (grid == Grid::sparse) rule.cells.rare = others;
  // With more, they would be digits and not marks.
  if (grid == Grid::open_with_marks && symbols.size() <= 5) rule.cells.once |= others;
  return rule;
}

}  // namespace puri::inputs
