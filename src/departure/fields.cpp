#include "departure/fields.hpp"

#include <algorithm>

#include "problems/lesson/checkpoints.hpp"

namespace puri::departure {
namespace {

using trace::Kind;
using trace::Value;

constexpr std::size_t most_fields = 8;

std::size_t field_count(const Value& record) {
  return record.kind == Kind::record ? record.length / 2 : record.length;
}

bool is_record(const Value& value, bool lists_are_records) {
  const bool is_list = value.kind == Kind::list || value.kind == Kind::array;
  const bool has_fields =
      value.kind == Kind::record || value.kind == Kind::tuple || (is_list && lists_are_records);
  return has_fields && field_count(value) >= 2 && field_count(value) <= most_fields &&
         std::ranges::none_of(value.items, &Value::has_items);
}

void gather(const Value& holder, bool lists_are_records, std::vector<const Value*>& records) {
  // The end of an array of a fixed size is unused, and the keys of a map are only places.
  const std::size_t used = holder.kind == Kind::array ? length_before_run(holder) : holder.length;
  const std::size_t stride = holder.has_keys() ? 2 : 1;
  for (std::size_t i = stride - 1; i < used; i += stride) {
    const std::size_t before = records.size();
    if (is_record(holder.at(i), lists_are_records)) {
      records.push_back(&holder.at(i));
    } else if (holder.at(i).has_items()) {
      gather(holder.at(i), lists_are_records, records);
    }
    const bool repeats_nothing = i + 1 >= holder.items.size() && records.size() == before;
    if (repeats_nothing || records.size() > doc::most_cells_in_state) return;
  }
}

std::vector<const Value*> records_in(const Value& value, bool lists_are_records) {
  std::vector<const Value*> records;
  if (value.has_items()) gather(value, lists_are_records, records);
  return records;
}

// Null if the variable never holds one.
const Value* first_record(const std::vector<Version>& versions, bool lists_are_records) {
  for (const Version& version : versions) {
    const auto records = records_in(version.value, lists_are_records);
    if (!records.empty()) return records.front();
  }
  return nullptr;
}

std::string name_of_field(const std::string& variable, const Value& record, std::size_t index) {
  const std::string field = record.kind == Kind::record ? "." + record.at(2 * index).text
                                                        : "[" + std::to_string(index) + "]";
  return "sorted(" + variable + "[]" + field + ")";
}

}  // namespace

Value sorted_field(const Value& value, Field field) {
  std::vector<std::int64_t> numbers;
  for (const Value* record : records_in(value, field.is_of_lists)) {
    if (field.index >= field_count(*record)) continue;
    const std::size_t item = record->kind == Kind::record ? 2 * field.index + 1 : field.index;
    if (const auto number = whole_number_of(record->at(item))) numbers.push_back(*number);
  }
  std::ranges::sort(numbers);
  Value list{.kind = Kind::list, .length = numbers.size()};
  for (const std::int64_t number : numbers)
    list.items.push_back({Kind::number, std::to_string(number)});
  return list;
}

History sorted_fields_of(const History& history, bool lists_are_records) {
  History fields{history.anchors};
  for (const auto& [variable, versions] : history.variables) {
    const Value* record = first_record(versions, false);
    const bool is_of_lists = record == nullptr && lists_are_records;
    if (is_of_lists) record = first_record(versions, true);
    for (std::size_t index = 0; record != nullptr && index < field_count(*record); ++index) {
      const Field field{index, is_of_lists};
      const std::string name = name_of_field(variable, *record, index);
      for (const Version& version : versions)
        fields.variables[name].push_back(
            {version.step, version.cell, sorted_field(version.value, field), field});
      for (auto& [anchor, moments] : fields.anchors) {
        if (moments.names.contains(variable)) moments.names.insert(name);
      }
    }
  }
  return fields;
}

}  // namespace puri::departure
