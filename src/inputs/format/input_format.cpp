#include "inputs/format/input_format.hpp"

#include "inputs/format/check.hpp"
#include "inputs/format/generate.hpp"
#include "inputs/format/notations.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/format/structure.hpp"
#include "inputs/mutate.hpp"
#include "inputs/shrink/simplify.hpp"
#include "inputs/values/shapes.hpp"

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

std::optional<inputs::Made> InputFormat::make(const inputs::CaseRequest& request) const {
  constexpr int most_turns = 3;
  inputs::CaseRequest again = request;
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

std::optional<inputs::Structure> InputFormat::structure_of(const std::string& input) const {
  try {
    const auto value = std::make_shared<const formats::Value>(read(input));
    inputs::Structure structure = formats::structure_of(*format_, *value);
    structure.write = [this, value](const inputs::Draft& draft) {
      return write_if_valid(formats::as_drafted(*format_, *value, draft));
    };
    return structure;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

std::vector<Candidate> InputFormat::simplify(const std::string& input) const {
  std::optional<inputs::Structure> structure = structure_of(input);
  if (!structure) return {};
  auto [bold, fine, coupled] = inputs::simplify(std::move(*structure), input);
  return inputs::in_turn({std::move(bold), std::move(fine), std::move(coupled)});
}

std::optional<std::string> InputFormat::mutate(const std::string& input, std::uint64_t seed) const {
  const std::optional<inputs::Structure> structure = structure_of(input);
  return structure ? inputs::mutate(*structure, seed) : std::nullopt;
}

bool InputFormat::has_tests() const {
  return std::ranges::any_of(format_->items, [&](const formats::Item& item) {
    return formats::is_list_of_tests(*format_, item);
  });
}

}  // namespace puri
