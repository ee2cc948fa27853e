#include "problems/definition.hpp"

namespace puri {

std::vector<doc::Sample> samples_of(const Definition& definition) {
  std::vector<doc::Sample> samples;
  while (true) {
    const std::string stem = "samples/" + std::to_string(samples.size() + 1);
    const auto input = find_file(definition.files, stem + ".in");
    if (!input) return samples;
    samples.push_back(
        {std::string(*input), std::string(find_file(definition.files, stem + ".out").value())});
  }
}

doc::Board board_of_digits(const std::vector<std::string>& rows) {
  doc::Board board;
  for (const std::string& row : rows) {
    auto& marks = board.emplace_back();
    for (const char digit : row) marks.emplace_back(std::int64_t{digit - '0'});
  }
  return board;
}

std::string bound_text(std::string_view name, const Range& range) {
  return grouped(range.min) + " ≤ " + std::string(name) + " ≤ " + grouped(range.max);
}

}  // namespace puri
