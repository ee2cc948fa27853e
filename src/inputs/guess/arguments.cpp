#include <memory>

#include "base/json.hpp"
#include "inputs/guess/guess.hpp"

namespace puri::inputs {
namespace {

// Later arrays come within reach as the input shrinks.
constexpr std::size_t most_arrays = 30;
// No function takes arrays that are nested deeper.
constexpr std::size_t deepest_array = 6;

// Every array's items, and the scalars in the order of the text.
class ArgumentWalker {
 public:
  struct Array {
    std::size_t depth = 0;
    std::vector<Run> items;
  };

  Structure structure{.is_guessed = true};
  std::vector<Array> arrays;
  bool is_too_deep = false;

  // `field` is the same for the values that play one part.
  void add(const Json& value, std::size_t depth, std::size_t field) {
    if (value.is_array()) return add_array(value, depth, field);
    structure.fields[field].push_back(structure.scalars.size());
    if (value.is_number_integer()) {
      structure.scalars.push_back({.number = value.get<std::int64_t>()});
    } else if (value.is_string()) {
      structure.scalars.push_back(
          {.kind = Scalar::Kind::word, .text = value.get_ref<const std::string&>()});
    } else {
      structure.scalars.push_back({.kind = Scalar::Kind::mark});
    }
  }

 private:
  void add_array(const Json& array, std::size_t depth, std::size_t field) {
    is_too_deep = is_too_deep || depth > deepest_array;
    if (is_too_deep) return;
    const std::size_t own = arrays.size();
    arrays.push_back({depth});
    for (const Json& item : array) {
      const std::size_t begin = structure.scalars.size();
      add(item, depth + 1, field);
      arrays[own].items.push_back({begin, structure.scalars.size()});
    }
  }
};

// Arguments that are as long as each other, or as a number says, most likely lose items together.
void add_joint_lists(const Json& call, const std::vector<std::size_t>& starts,
                     ArgumentWalker& walked) {
  std::map<std::size_t, List> by_length;
  for (const auto& [depth, items] : walked.arrays) {
    if (depth == 0 && !items.empty())
      by_length.try_emplace(items.size(), List{.length = items.size()})
          .first->second.add_parts(items);
  }
  for (auto& [length, list] : by_length) {
    const auto count = std::ranges::find_if(
        call, [&](const Json& one) { return one.is_number_integer() && one == list.length; });
    if (count != call.end()) list.count = starts[count - call.begin()];
    if (list.count || list.parts.size() > length) walked.structure.lists.push_back(std::move(list));
  }
}

// The columns of each argument whose rows are equally long.
void add_columns(ArgumentWalker& walked) {
  const auto& arrays = walked.arrays;
  for (auto table = arrays.begin(); table != arrays.end(); ++table) {
    if (table->depth != 0) continue;
    const auto end = std::ranges::find(table + 1, arrays.end(), 0U, &ArgumentWalker::Array::depth);
    const auto is_row = [&](const auto& row) {
      return row.depth == 1 && row.items.size() == table[1].items.size();
    };
    if (end == table + 1 || !std::all_of(table + 1, end, is_row) || table[1].items.empty())
      continue;
    List columns{.length = table[1].items.size()};
    for (auto row = table + 1; row != end; ++row) columns.add_parts(row->items);
    walked.structure.lists.push_back(std::move(columns));
  }
}

// `next` is the index of the value's first scalar.
Json drafted(const Json& value, const Draft& draft, std::size_t& next) {
  if (!value.is_array()) {
    const std::size_t index = next++;
    if (value.is_number_integer()) return draft.numbers[index];
    return value.is_string() ? Json(draft.text_of(index)) : value;
  }
  Json kept = Json::array();
  for (const Json& item : value) {
    const std::size_t begin = next;
    Json changed = drafted(item, draft, next);
    bool is_left = begin == next;
    for (std::size_t i = begin; i < next && !is_left; ++i) is_left = !draft.dropped[i];
    if (draft.repeated.contains({begin, next})) kept.push_back(changed);
    if (is_left) kept.push_back(std::move(changed));
  }
  return kept;
}

}  // namespace

std::optional<Structure> structure_of_arguments(const std::string& input) {
  auto parsed = parse_json(input);
  if (!parsed || !parsed->is_array()) return std::nullopt;
  const auto call = std::make_shared<const Json>(std::move(*parsed));
  ArgumentWalker walked;
  walked.structure.fields.resize(call->size());
  std::vector<std::size_t> starts;
  for (const Json& argument : *call) {
    starts.push_back(walked.structure.scalars.size());
    walked.add(argument, 0, starts.size() - 1);
  }
  if (walked.is_too_deep) return std::nullopt;
  add_joint_lists(*call, starts, walked);
  add_columns(walked);
  std::ranges::stable_sort(walked.arrays, {}, &ArgumentWalker::Array::depth);
  walked.arrays.resize(std::min(walked.arrays.size(), most_arrays));
  for (const auto& [depth, items] : walked.arrays) {
    if (!items.empty())
      walked.structure.lists.emplace_back(List{.length = items.size()}).add_parts(items);
  }
  walked.structure.write = [call](const Draft& draft) {
    Json arguments = Json::array();
    std::size_t next = 0;
    for (const Json& argument : *call) arguments.push_back(drafted(argument, draft, next));
    return dump(arguments) + "\n";
  };
  return std::move(walked.structure);
}

}  // namespace puri::inputs
