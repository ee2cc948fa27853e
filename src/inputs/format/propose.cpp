#include "inputs/format/propose.hpp"

#include <map>

#include "base/json.hpp"
#include "inputs/format/input_format.hpp"

namespace puri {
namespace {

using Examples = std::vector<const Json*>;

Examples all_within(const Examples& lists) {
  Examples elements;
  for (const Json* list : lists) {
    for (const Json& element : *list) elements.push_back(&element);
  }
  return elements;
}

bool are_lists(const Examples& values) {
  return !values.empty() && std::ranges::all_of(values, &Json::is_array);
}

std::string bounds_for(const Examples& values) {
  Words words;
  for (const Json* value : values)
    words.push_back(value->is_string() ? value->get<std::string>() : dump(*value));
  if (!values.empty() && values.front()->is_boolean()) return "{true|false}";
  return !values.empty() && values.front()->is_string() ? formats::guess_pattern(words)
                                                        : formats::guess_bounds(words);
}

Words lengths_in(const Examples& lists) {
  Words lengths;
  for (const Json* list : lists) lengths.push_back(std::to_string(list->size()));
  return lengths;
}

// Lists that are as long as each other, or as a number says, get one name for that length.
std::string propose_arguments(const std::vector<Json>& calls, const Words& parameters) {
  std::map<Words, std::string> sizes;
  std::vector<Text> items;
  std::size_t named = 0;
  const auto size_of = [&](const Words& lengths) {
    if (!sizes.contains(lengths)) {
      constexpr std::string_view letters = "NMKLPQ";
      std::string name = letters[named % letters.size()] + repeat("_", named / letters.size());
      ++named;
      while (std::ranges::count(parameters, name) > 0) name = "size_" + name;
      items.emplace_back(name + " " + formats::guess_bounds(lengths));
      sizes[lengths] = name;
    }
    return "[" + sizes.at(lengths) + "]";
  };
  for (std::size_t place = 0; place < parameters.size(); ++place) {
    Examples values;
    Words words;
    for (const Json& call : calls) {
      values.push_back(&call.at(place));
      words.push_back(dump(call[place]));
    }
    const std::string& name = parameters[place];
    if (!are_lists(values)) {
      items.emplace_back(name + " " + bounds_for(values));
      if (calls.size() > 1 && values.front()->is_number_integer()) sizes.try_emplace(words, name);
      continue;
    }
    const std::string outer = size_of(lengths_in(values));
    const Examples rows = all_within(values);
    if (!are_lists(rows)) {
      items.emplace_back(name + outer + " " + bounds_for(rows));
      continue;
    }
    const Words widths = lengths_in(rows);
    Words first_widths;
    bool is_even = true;
    for (const Json* grid : values) {
      first_widths.push_back(std::to_string(grid->empty() ? 0 : grid->front().size()));
      for (const Json& row : *grid) is_even = is_even && row.size() == grid->front().size();
    }
    const bool is_fixed = std::ranges::count(widths, widths[0]) == std::ssize(widths) &&
                          !sizes.contains(first_widths);
    const std::string inner = is_fixed  ? "[" + widths[0] + "]"
                              : is_even ? size_of(first_widths)
                                        : "[" + formats::guess_bounds(widths) + "]";
    items.emplace_back(name + outer + inner + " " + bounds_for(all_within(rows)));
  }
  return join(items, "; ").en;
}

Words candidates_for(const Words& inputs, const std::optional<Words>& parameters) {
  if (!parameters) return formats::layouts_of(inputs);
  std::vector<Json> calls;
  for (const std::string& input : inputs) {
    auto call = parse_json(input);
    if (!call || !call->is_array() || call->size() != parameters->size()) return {};
    calls.push_back(std::move(*call));
  }
  return {propose_arguments(calls, *parameters)};
}

}  // namespace

std::optional<std::string> propose_format(const Words& inputs,
                                          const std::optional<Words>& parameters) {
  constexpr std::size_t most_tried = 5;
  if (inputs.empty()) return std::nullopt;
  const Words candidates = candidates_for(inputs, parameters);
  for (std::size_t i = 0; i < std::min(candidates.size(), most_tried); ++i) {
    try {
      const InputFormat format(candidates[i], parameters);
      for (const std::string& input : inputs) (void)format.exact(input);
      return candidates[i];
    } catch (const BadInput&) {  // the next may do
    }
  }
  return std::nullopt;
}

}  // namespace puri
