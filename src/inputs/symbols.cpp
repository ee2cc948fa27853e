#include "inputs/symbols.hpp"

#include <algorithm>
#include <map>

namespace puri::inputs {
namespace {

std::map<std::int64_t, std::size_t> tally(const Symbols& symbols,
                                          const std::vector<bool>& skipped) {
  std::map<std::int64_t, std::size_t> counts;
  for (std::size_t i = 0; i < symbols.values.size(); ++i) {
    if (!skipped[i]) ++counts[symbols.values[i]];
  }
  return counts;
}

void add_letters(const std::string& word, std::size_t words, Symbols& symbols) {
  if (symbols.values.empty()) symbols.width = words > 1 ? word.size() : 0;
  if (word.size() != symbols.width) symbols.width = 0;
  symbols.values.insert(symbols.values.end(), word.begin(), word.end());
  symbols.are_letters = true;
}

}  // namespace

Symbols symbols_of(const Draft& draft, std::size_t field) {
  const Structure& structure = draft.structure;
  const std::vector<std::size_t>& scalars = structure.fields[field];
  Symbols symbols;
  for (const std::size_t index : scalars) {
    const Scalar& scalar = structure.scalars[index];
    if (scalar.is_count || scalar.kind != structure.scalars[scalars[0]].kind) return {};
    if (scalar.kind == Scalar::Kind::number) {
      symbols.values.push_back(draft.numbers[index]);
      symbols.bounds = scalar.bounds;
    } else if (scalar.choices != nullptr) {
      const Words& choices = *scalar.choices;
      symbols.bounds = {0, std::ssize(choices) - 1};
      symbols.values.push_back(
          symbols.bounds.clamp(std::ranges::find(choices, draft.text_of(index)) - choices.begin()));
    } else {
      add_letters(draft.text_of(index), scalars.size(), symbols);
    }
  }
  if (symbols.values.empty()) return {};
  if (symbols.are_letters) {
    symbols.bounds = {std::ranges::min(symbols.values), std::ranges::max(symbols.values)};
  } else if (const auto width = structure.widths.find(field); width != structure.widths.end()) {
    symbols.width = width->second;
  }
  if (symbols.width < 2 || symbols.values.size() % symbols.width != 0) symbols.width = 0;
  return symbols;
}

void set_symbols(std::size_t field, const std::vector<std::int64_t>& values, Draft& draft) {
  std::size_t next = 0;
  for (const std::size_t index : draft.structure.fields[field]) {
    const Scalar& scalar = draft.structure.scalars[index];
    if (scalar.kind == Scalar::Kind::number) {
      draft.set_number(index, values.at(next++));
    } else if (scalar.choices != nullptr) {
      draft.texts[index] = scalar.choices->at(values.at(next++));
    } else {
      std::string word = draft.text_of(index);
      for (char& letter : word) letter = static_cast<char>(values.at(next++));
      draft.texts[index] = std::move(word);
    }
  }
}

std::vector<bool> fixed_cells(const Symbols& grid) {
  // With more kinds of value than this, a lone one is chance and no mark.
  constexpr std::size_t most_kinds = 7;
  const std::size_t size = grid.values.size();
  const std::size_t width = grid.width;
  std::vector<bool> fixed(size);
  if (width == 0) return fixed;
  bool is_walled = width > 2 && size > 2 * width;
  for (std::size_t i = 0; i < size; ++i) {
    fixed[i] = i < width || i + width >= size || i % width == 0 || i % width == width - 1;
    is_walled = is_walled && (!fixed[i] || grid.values[i] == grid.values[0]);
  }
  if (!is_walled) fixed.assign(size, false);
  const auto counts = tally(grid, std::vector<bool>(size));
  for (std::size_t i = 0; counts.size() <= most_kinds && i < size; ++i) {
    if (counts.at(grid.values[i]) == 1) fixed[i] = true;
  }
  return fixed;
}

std::vector<std::int64_t> common_values(const Symbols& symbols, const std::vector<bool>& fixed) {
  auto counts = tally(symbols, fixed);
  // A wall all round may stand within the grid too.
  if (fixed[0] && std::ranges::count(symbols.values, symbols.values[0]) > 1)
    ++counts[symbols.values[0]];
  std::vector<std::int64_t> values;
  values.reserve(counts.size());
  for (const auto& [value, count] : counts) values.push_back(value);
  std::ranges::stable_sort(values, std::greater(),
                           [&](std::int64_t value) { return counts.at(value); });
  return values;
}

}  // namespace puri::inputs
