#include <algorithm>
#include <set>

#include "inputs/families/families.hpp"
#include "inputs/families/texts.hpp"
#include "inputs/symbols.hpp"

namespace puri::inputs {
namespace {

using Values = std::vector<std::int64_t>;

// Each of these orders takes its values sorted.

// The pivot in the middle is always the greatest that is left.
void against_lower_middle(Values& values) {
  for (std::size_t i = 2; i < values.size(); ++i) std::swap(values[i], values[i / 2]);
}

void against_upper_middle(Values& values) {
  for (std::size_t i = 1; i < values.size(); ++i) std::swap(values[i], values[(i + 1) / 2]);
}

// Musser's order, in which the median of the two ends and the middle is the second least.
void against_median_of_three(Values& values) {
  const Values sorted = values;
  const std::size_t half = values.size() / 4 * 2;
  for (std::size_t i = 0; i < half; ++i) {
    values[i] = sorted[i % 2 == 0 ? i : half + i - 1];
    values[half + i] = sorted[2 * i + 1];
  }
}

void mountain(Values& values) {
  const Values sorted = values;
  for (std::size_t i = 0; i < sorted.size(); ++i)
    values[i % 2 == 0 ? i / 2 : sorted.size() - 1 - i / 2] = sorted[i];
}

void valley(Values& values) {
  std::ranges::reverse(values);
  mountain(values);
}

void zigzag(Values& values) {
  const Values sorted = values;
  for (std::size_t i = 0; i < sorted.size(); ++i)
    values[i] = sorted[i % 2 == 0 ? i / 2 : sorted.size() - 1 - i / 2];
}

Family of_order(Text (*description)(), void (*arrange)(Values&)) {
  const auto apply = [arrange](Draft& draft) {
    bool has_list = false;
    for (std::size_t field = 0; field < draft.structure.fields.size(); ++field) {
      Symbols list = symbols_of(draft, field);
      if (list.are_letters || list.width > 0 || list.values.size() < least_shaped) continue;
      std::ranges::sort(list.values);
      arrange(list.values);
      set_symbols(field, list.values, draft);
      has_list = true;
    }
    return has_list;
  };
  return {description, apply};
}

// Each of these says whether a word of two letters has its second one at that place.
bool at_end(std::size_t at, std::size_t length) { return at + 1 == length; }
bool at_start(std::size_t at, std::size_t /*length*/) { return at == 0; }
bool in_middle(std::size_t at, std::size_t length) { return at == length / 3; }
bool in_turns(std::size_t at, std::size_t /*length*/) { return at % 2 == 1; }
bool in_second_half(std::size_t at, std::size_t length) { return 2 * at >= length; }
bool in_first_half(std::size_t at, std::size_t length) { return 2 * at < length; }

Family of_letters(Text (*description)(), bool (*is_second)(std::size_t, std::size_t)) {
  const auto apply = [is_second](Draft& draft) {
    bool has_word = false;
    for (std::size_t field = 0; field < draft.structure.fields.size(); ++field) {
      const Symbols symbols = symbols_of(draft, field);
      const std::set letters(symbols.values.begin(), symbols.values.end());
      if (!symbols.are_letters || letters.size() < 2) continue;
      // Not a space, which may not stand just anywhere.
      const auto first = letters.size() > 2 ? letters.upper_bound(' ') : letters.begin();
      if (std::distance(first, letters.end()) < 2) continue;
      for (const std::size_t scalar : draft.structure.fields[field]) {
        std::string word = draft.text_of(scalar);
        if (word.size() < least_shaped) continue;
        for (std::size_t at = 0; at < word.size(); ++at)
          word[at] = static_cast<char>(*std::next(first, is_second(at, word.size()) ? 1 : 0));
        draft.texts[scalar] = std::move(word);
        has_word = true;
      }
    }
    return has_word;
  };
  return {description, apply};
}

}  // namespace

std::vector<Family> sequence_families() {
  return {of_order(msg::family_pivot, against_lower_middle),
          of_order(msg::family_pivot, against_upper_middle),
          of_order(msg::family_pivot, against_median_of_three),
          of_order(msg::family_mountain, mountain),
          of_order(msg::family_valley, valley),
          of_order(msg::family_zigzag, zigzag),
          of_letters(msg::family_near_match, at_end),
          of_letters(msg::family_near_match, at_start),
          of_letters(msg::family_near_match, in_middle),
          of_letters(msg::family_periodic, in_turns),
          of_letters(msg::family_halves, in_second_half),
          of_letters(msg::family_halves, in_first_half)};
}

}  // namespace puri::inputs
