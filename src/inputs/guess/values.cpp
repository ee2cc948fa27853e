#include <algorithm>

#include "inputs/guess/edits.hpp"

namespace puri {
namespace {

constexpr std::size_t most_edited_singly = 60;

// Changes every number on some lines, or only those in one column.
void add_for_all(Run rows, std::optional<std::size_t> column, std::vector<Edit>& edits) {
  using Lower = std::int64_t (*)(std::int64_t);
  for (const Lower lower :
       std::initializer_list<Lower>{[](std::int64_t) -> std::int64_t { return 0; },
                                    [](std::int64_t) -> std::int64_t { return 1; },
                                    [](std::int64_t value) { return value / 10; },
                                    [](std::int64_t value) { return (value + 1) / 2; }}) {
    edits.emplace_back([=](Lines& lines) {
      for (std::size_t i = rows.begin; i < rows.end; ++i) {
        for (std::size_t token = 0; token < lines[i].size(); ++token) {
          const auto value = number_in(lines[i][token]);
          if (value && *value < INT64_MAX && column.value_or(token) == token)
            lines[i][token] = std::to_string(lower(*value));
        }
      }
    });
  }
}

void add_for_number(Place place, std::int64_t value, std::vector<Edit>& edits) {
  std::vector<std::int64_t> lower{0, 1, -1, 2, -value};
  for (std::int64_t step = value / 2; step != 0; step /= 2) lower.push_back(value - step);
  for (const std::int64_t other : lower)
    edits.emplace_back([=](Lines& lines) { token_at(lines, place) = std::to_string(other); });
}

void add_for_string(Place place, const std::string& token, char plainest,
                    std::vector<Edit>& edits) {
  std::vector<Run> runs = runs_to_drop(token.size());
  runs.insert(runs.begin(), {0, token.size()});
  for (const Run run : runs) {
    edits.emplace_back([=](Lines& lines) {
      token_at(lines, place).replace(run.begin, run.size(), run.size(), plainest);
    });
  }
}

// The least character of the words that are not numbers, which the format is sure to allow
// somewhere.
char plainest_character(const Lines& lines) {
  char plainest = '~';
  for (const Line& line : lines) {
    for (const std::string& token : line) {
      if (!token.empty() && !number_in(token))
        plainest = std::min(plainest, std::ranges::min(token));
    }
  }
  return plainest;
}

}  // namespace

void add_plainer_values(const Lines& lines, std::vector<Edit>& edits) {
  if (lines.size() > 1) {
    add_for_all({1, lines.size()}, std::nullopt, edits);
    for (std::size_t column = 0; column < 4; ++column)
      add_for_all({1, lines.size()}, column, edits);
  }
  const char plainest = plainest_character(lines);
  std::size_t edited = 0;
  for (std::size_t i = 0; i < lines.size() && edited < most_edited_singly; ++i) {
    if (lines[i].size() > 1) add_for_all({i, i + 1}, std::nullopt, edits);
    for (std::size_t token = 0; token < lines[i].size() && edited < most_edited_singly;
         ++token, ++edited) {
      if (const auto value = number_in(lines[i][token])) {
        add_for_number({i, token}, *value, edits);
      } else {
        add_for_string({i, token}, lines[i][token], plainest, edits);
      }
    }
  }
}

}  // namespace puri
