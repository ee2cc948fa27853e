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

std::string bound_text(std::string_view name, const Range& range) {
  return grouped(range.min) + " ≤ " + std::string(name) + " ≤ " + grouped(range.max);
}

}  // namespace puri
