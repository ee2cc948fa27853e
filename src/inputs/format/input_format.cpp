#include "inputs/format/input_format.hpp"

#include "inputs/format/arguments.hpp"
#include "inputs/format/check.hpp"
#include "inputs/format/generate.hpp"
#include "inputs/format/lines.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/format/revise.hpp"
#include "inputs/validator/shape_list.hpp"

namespace puri {

InputFormat::InputFormat(std::string text, const std::optional<Words>& parameters)
    : format_(std::make_shared<formats::Format>(formats::parse_format(std::move(text)))) {
  if (parameters) parameters_ = formats::slots_of_parameters(*format_, *parameters);
  formats::require_feasible(*format_);
}

formats::Value InputFormat::read(std::string_view input) const {
  formats::Value value = parameters_ ? formats::read_arguments(*format_, *parameters_, input)
                                     : formats::read_lines(*format_, input);
  if (const auto fault = formats::first_fault(*format_, value))
    throw formats::fault_at(input, fault->at, fault->why);
  return value;
}

std::string InputFormat::write(const formats::Value& input) const {
  return parameters_ ? formats::write_arguments(*format_, *parameters_, input)
                     : formats::write_lines(*format_, input);
}

// Valid values may not read back, as when a row looks like the line that ends the rows.
bool InputFormat::reads_back(std::string_view input) const {
  try {
    return exact(input) == input;
  } catch (const BadInput&) {
    return false;
  }
}

std::optional<std::string> InputFormat::write_if_valid(const formats::Value& input) const {
  if (formats::first_fault(*format_, input)) return std::nullopt;
  std::string text = write(input);
  return reads_back(text) ? std::optional(std::move(text)) : std::nullopt;
}

std::string InputFormat::exact(std::string_view input) const { return write(read(input)); }

std::optional<inputs::Made> InputFormat::make(const inputs::Wish& wish) const {
  constexpr int most_turns = 3;
  inputs::Wish again = wish;
  for (int turn = 0; turn < most_turns; ++turn) {
    const auto drawn = formats::draw_input(*format_, again);
    if (!drawn) break;
    if (std::string text = write(drawn->input); reads_back(text))
      return {{std::move(text), drawn->is_full, drawn->items}};
    // The same shape, with other luck.
    again.seed += 1'000'003 * inputs::shape_count;
  }
  return std::nullopt;
}

std::vector<Candidate> InputFormat::simplify(const std::string& input) const {
  std::shared_ptr<const formats::Value> original;
  try {
    original = std::make_shared<formats::Value>(read(input));
  } catch (const BadInput&) {
    return {};
  }
  const auto text = std::make_shared<const std::string>(input);
  std::vector<Candidate> candidates;
  for (formats::Revision& revision : formats::simplifications(*format_, *original)) {
    candidates.emplace_back(
        [this, original, text, revise = std::move(revision)]() -> std::optional<std::string> {
          formats::Value copy = *original;
          revise(copy);
          if (!is_simpler(write(copy), *text)) return std::nullopt;
          return write_if_valid(copy);
        });
  }
  return candidates;
}

std::optional<std::string> InputFormat::mutate(const std::string& input, std::uint64_t seed) const {
  try {
    formats::Value value = read(input);
    formats::mutate(*format_, value, seed);
    return write_if_valid(value);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

bool InputFormat::has_tests() const {
  return std::ranges::any_of(format_->items, [&](const formats::Item& item) {
    return formats::is_list_of_tests(*format_, item);
  });
}

}  // namespace puri
