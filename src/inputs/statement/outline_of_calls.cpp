#include <algorithm>
#include <set>

#include "base/json.hpp"
#include "inputs/format/syntax.hpp"
#include "inputs/statement/outline.hpp"

namespace puri::statements {
namespace {

using Role = Thing::Role;
/// For each sample, some of its values.
using Values = std::vector<std::vector<Json>>;

bool all_are(const Values& values, const auto& test) {
  return std::ranges::all_of(values,
                             [&](const auto& own) { return std::ranges::all_of(own, test); });
}

bool has_any(const Values& values) {
  return !std::ranges::all_of(values, &std::vector<Json>::empty);
}

bool are_lists(const Values& values) { return has_any(values) && all_are(values, &Json::is_array); }

Values mapped(const Values& values, const auto& add) {
  Values result(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (const Json& value : values[i]) add(value, result[i]);
  }
  return result;
}

Values elements_of(const Values& lists) {
  return mapped(
      lists, [](const Json& list, auto& all) { all.insert(all.end(), list.begin(), list.end()); });
}

// The length that all the lists have. 0 if there is none.
std::size_t common_length(const Values& lists) {
  std::set<std::size_t> lengths;
  for (const auto& own : lists) {
    for (const Json& list : own) lengths.insert(list.size());
  }
  return lengths.size() == 1 ? *lengths.begin() : 0;
}

// Each string as the list of its words.
Values split_into_words(const Values& strings) {
  return mapped(strings, [](const Json& text, auto& all) {
    Json& row = all.emplace_back(Json::array());
    for (const std::string& word : split(text.get<std::string>(), ' ')) row.push_back(word);
  });
}

class CallReader {
 public:
  explicit CallReader(const std::vector<std::size_t>& widths_of_records)
      : widths_(widths_of_records) {}

  Outline outline{.is_of_function = true};
  bool is_sound = true;

  Id add(const std::string& name, Values values, std::optional<Id> owner) {
    const Id id = outline.things.size();
    outline.things.push_back({.name = name, .owner = owner});
    for (const char* ending : {"_len", "_width"}) {
      if (!are_lists(values) || (!thing(id).counts.empty() && is_record(id, values))) break;
      const Formula length = add_length(id, name + ending, values, &Json::size);
      thing(id).counts.push_back(length);
      values = elements_of(values);
    }
    if (are_lists(values) && thing(id).counts.size() == 1) {
      add_fields(id, values);
    } else if (has_words(id, values)) {
      thing(id).is_spelt_as_words = true;
      add_fields(id, split_into_words(values));
    } else {
      add_values(id, values);
    }
    return id;
  }

 private:
  Thing& thing(Id id) { return outline.things[id]; }

  // A few numbers side by side are more likely a record than the row of a narrow grid.
  bool is_record(Id id, const Values& rows) {
    constexpr std::size_t widest_unnamed = 3;
    const std::size_t width = common_length(rows);
    const bool is_square =
        std::ranges::all_of(rows, [&](const auto& own) { return own.size() == width; });
    return width >= 2 && !thing(id).owner && !are_lists(elements_of(rows)) &&
           (std::ranges::count(widths_, width) > 0 || (width <= widest_unnamed && !is_square));
  }

  bool has_words(Id id, const Values& values) {
    constexpr std::size_t most_words = 8;
    if (thing(id).counts.size() != 1 || !has_any(values) || !all_are(values, &Json::is_string))
      return false;
    const Values rows = split_into_words(values);
    const auto is_word = [](const Json& word) {
      return !word.get_ref<const std::string&>().empty();
    };
    return common_length(rows) >= 2 && common_length(rows) <= most_words &&
           all_are(elements_of(rows), is_word);
  }

  Formula add_length(Id owner, const std::string& name, const Values& values,
                     const auto& length_of) {
    Thing length{.name = name, .role = Role::shared_length, .owner = owner};
    for (const auto& own : values) {
      std::set<std::string> lengths;
      for (const Json& value : own) lengths.insert(std::to_string(std::invoke(length_of, value)));
      if (lengths.size() > 1) length.role = Role::own_length;
      length.seen.emplace_back(lengths.begin(), lengths.end());
    }
    // The strings of a field, or just two of a list, are as long as each other by chance.
    const bool are_few =
        std::ranges::all_of(values, [](const auto& own) { return own.size() < 3; });
    const bool are_names = thing(owner).kind == Thing::Kind::text && !thing(owner).counts.empty();
    if (thing(owner).owner || (are_names && are_few)) length.role = Role::own_length;
    outline.things.push_back(std::move(length));
    return formula_of(outline.things.size() - 1);
  }

  void add_fields(Id id, const Values& rows) {
    const std::size_t width = common_length(rows);
    std::vector<Id> fields;
    for (std::size_t i = 0; i < width; ++i) {
      Values column = mapped(rows, [&](const Json& row, auto& all) { all.push_back(row[i]); });
      const auto is_number = [](const Json& word) {
        return formats::integer_in(word.get_ref<const std::string&>()).has_value();
      };
      if (thing(id).is_spelt_as_words && all_are(column, is_number))
        column = mapped(column, [](const Json& word, auto& all) {
          all.push_back(*formats::integer_in(word.get<std::string>()));
        });
      fields.push_back(add(thing(id).name + "_" + std::to_string(i + 1), column, id));
    }
    thing(id).kind = Thing::Kind::rows;
    thing(id).parts = {fields};
    thing(id).breadth = std::to_string(width);
  }

  void add_values(Id id, const Values& values) {
    using enum Thing::Kind;
    for (const auto& own : values) {
      Words& seen = thing(id).seen.emplace_back();
      for (const Json& value : own)
        seen.push_back(value.is_string() ? value.get<std::string>() : dump(value));
    }
    const Words all = thing(id).all_seen();
    const auto first = all.empty() ? std::nullopt : formats::moment_at(all[0]);
    const auto is_moment = [&](const std::string& word) {
      return first && formats::moment_in(word, first->spelling);
    };
    if (all_are(values, &Json::is_number_integer)) return;
    if (all_are(values, &Json::is_number)) {
      thing(id).kind = real;
    } else if (all_are(values, &Json::is_boolean)) {
      thing(id).kind = truth;
    } else if (!all_are(values, &Json::is_string)) {
      is_sound = false;
    } else if (std::ranges::all_of(all, is_moment)) {
      thing(id).kind = moment;
    } else {
      thing(id).kind = text;
      const char* ending = thing(id).counts.empty() ? "_len" : "_chars";
      const Formula breadth = add_length(id, thing(id).name + ending, values, [](const Json& word) {
        return word.get_ref<const std::string&>().size();
      });
      thing(id).breadth = breadth;
    }
  }

  const std::vector<std::size_t>& widths_;
};

}  // namespace

std::optional<Outline> outline_of_calls(const Words& inputs, const Words& parameters,
                                        const std::vector<std::size_t>& widths_of_records) {
  std::vector<Values> arguments(parameters.size());
  for (const std::string& input : inputs) {
    const auto call = parse_json(input);
    if (!call || !call->is_array() || call->size() != parameters.size()) return std::nullopt;
    for (std::size_t i = 0; i < parameters.size(); ++i) arguments[i].emplace_back(1, (*call)[i]);
  }
  CallReader reader(widths_of_records);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Id id = reader.add(parameters[i], arguments[i], std::nullopt);
    reader.outline.top.push_back(id);
    reader.outline.things[id].starts_line = true;
  }
  return reader.is_sound ? std::optional(std::move(reader.outline)) : std::nullopt;
}

}  // namespace puri::statements
