#include "base/json.hpp"
#include "base/unicode.hpp"
#include "inputs/format/notations.hpp"
#include "inputs/format/row_text.hpp"
#include "inputs/format/scope.hpp"
#include "inputs/format/texts.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::formats {
namespace {

// Brackets that only gather a few values stand for those values.
bool is_loose(const Item& item) { return item.name.empty() && item.parts.size() == 1; }

void add_named(const Part& part, std::vector<const Item*>& named) {
  for (const Item& item : part) {
    if (is_loose(item)) add_named(item.parts[0], named);
    if (!item.name.empty()) named.push_back(&item);
  }
}

// Within a row, a length is left to the list that has it.
bool is_given(const Item& field) { return field.use != Item::Use::count; }
std::ptrdiff_t given_count(const Part& part) { return std::ranges::count_if(part, is_given); }

// A row with a single value has no brackets.
bool is_one_value(const Item& group) {
  return group.parts.size() == 1 && given_count(group.parts[0]) == 1;
}

// A choice among numbers, or between true and false, has no quotes.
bool is_unquoted(const Item& item) {
  const auto is_boolean = [](const std::string& word) { return word == "true" || word == "false"; };
  return item.kind == Item::Kind::choice &&
         (has_numbers(item) || std::ranges::all_of(item.words, is_boolean));
}

void write_value(const Item& item, const Value& value, std::size_t level, std::string& text) {
  const auto close = [&] {
    if (text.back() == ',') text.pop_back();
    text += ']';
  };
  if (level < item.counts.size()) {
    text += '[';
    for (const Value& inner : value.items) {
      write_value(item, inner, level + 1, text);
      text += ',';
    }
    close();
  } else if (!item.texts.empty()) {
    text += dump(text_of_row(item, value));
  } else if (item.kind == Item::Kind::group) {
    const Part& part = item.parts[value.number];
    const bool is_plain = is_one_value(item);
    if (!is_plain) text += '[';
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (!is_given(part[i])) continue;
      write_value(part[i], value.items[i], 0, text);
      if (!is_plain) text += ',';
    }
    if (!is_plain) close();
  } else if (item.kind == Item::Kind::number) {
    const std::string number = text_of_number(item, value);
    text += item.spelling == Spelling::plain ? number : dump(number);
  } else {
    text += is_unquoted(item) ? value.word : dump(value.word);
  }
}

void write_named(const Part& part, const Value& row, Slot slot, std::string& text) {
  for (std::size_t i = 0; i < part.size(); ++i) {
    if (is_loose(part[i])) write_named(part[i].parts[0], row.items[i], slot, text);
    if (part[i].slot == slot) write_value(part[i], row.items[i], 0, text);
  }
}

class ArgumentReader {
 public:
  ArgumentReader(const Format& format, const std::vector<Slot>& slots, std::string_view text)
      : slots_(slots), text_(text), scope_(format.slot_count), is_size_(format.slot_count) {}

  Value whole(const Part& items) {
    const auto arguments = parse_json(text_);
    if (!arguments || !arguments->is_array() || arguments->size() != slots_.size())
      refuse(msg::arguments_expected(slots_.size()));
    Value input = parameters(items, *arguments);
    settle_sizes(items, input);
    return input;
  }

 private:
  [[noreturn]] void refuse(const Text& why) const { throw fault_at(text_, 0, why); }

  Value parameters(const Part& part, const Json& arguments) {
    Value row;
    for (const Item& item : part) {
      const auto place = std::ranges::find(slots_, item.slot);
      is_size_[item.slot] = place == slots_.end() && item.kind == Item::Kind::number;
      row.items.push_back(is_loose(item) ? parameters(item.parts[0], arguments)
                          : place != slots_.end()
                              ? value_of(item, arguments[place - slots_.begin()], 0)
                          : item.words.empty() ? Value()
                                               : chosen(item.words[0]));
    }
    return row;
  }

  Value value_of(const Item& item, const Json& json, std::size_t level) {
    const auto require = [&](bool holds) {
      if (!holds) refuse(msg::wrong_type(item.name, shortened(printable(dump(json)), 30)));
    };
    Value value;
    if (level < item.counts.size()) {
      require(json.is_array());
      for (const Json& inner : json) value.items.push_back(value_of(item, inner, level + 1));
    } else if (!item.texts.empty() || item.spelling != Spelling::plain) {
      require(json.is_string());
      const auto& text = json.get_ref<const std::string&>();
      std::optional<Value> read =
          item.texts.empty() ? number_in(item, text) : row_of_text(item, text);
      require(read.has_value());
      value = std::move(read).value_or(Value());
    } else if (item.kind == Item::Kind::group) {
      require(read_row(item, json, value));
    } else if (item.kind == Item::Kind::number) {
      require(item.decimals > 0 ? json.is_number() : json.is_number_integer());
      const auto units = units_of(json.get<Number>(), item.decimals);
      require(units.has_value());
      value.number = units.value_or(0);
      // More decimals than the format makes must not be rounded away.
      if (item.decimals > 0 &&
          parse_json(inputs::with_decimals(value.number, item.decimals)) != json)
        value.word = dump(json);
    } else {
      const bool is_bare = is_unquoted(item);
      require(is_bare != json.is_string());
      const std::string word = is_bare ? dump(json) : json.get<std::string>();
      value = item.kind == Item::Kind::choice ? chosen(word) : Value{.word = word};
    }
    return value;
  }

  bool read_row(const Item& item, const Json& json, Value& row) {
    const auto is_its_part = [&](const Part& part) {
      if (is_one_value(item)) return true;
      if (!json.is_array() || std::ssize(json) != given_count(part)) return false;
      return item.parts.size() == 1 ||
             std::ranges::count(part[0].words, json[0].is_string() ? json[0].get<std::string>()
                                                                   : dump(json[0])) > 0;
    };
    const auto part = std::ranges::find_if(item.parts, is_its_part);
    if (part == item.parts.end()) return false;
    row.number = part - item.parts.begin();
    const bool is_plain = is_one_value(item);
    std::size_t next = 0;
    for (const Item& field : *part) {
      is_size_[field.slot] = !is_given(field);
      row.items.push_back(is_given(field) ? value_of(field, is_plain ? json : json[next++], 0)
                                          : Value());
    }
    return true;
  }

  // The size at which a length that rises evenly with it is `wanted`.
  static std::optional<std::int64_t> solved(
      Value& size, std::int64_t wanted,
      const std::function<std::optional<std::int64_t>()>& length) {
    size.number = 1;
    const auto first = length();
    size.number = 2;
    const auto second = length();
    if (!first || !second || *second <= *first) return std::nullopt;
    return units_of(1 + (Number(wanted) - *first) / (Number(*second) - *first), 0);
  }

  std::optional<std::int64_t> implied(const Item& size_item, Value& size, const Item& item,
                                      const Value& value) {
    const Value* first = &value;
    for (const Count& count : item.counts) {
      if (!count.most && count.least.mentions(size_item.slot))
        return solved(size, std::ssize(first->items), [&] { return scope_.integer(count.least); });
      if (first->items.empty()) return std::nullopt;
      first = first->items.data();
    }
    if (item.kind == Item::Kind::pattern && !item.source) {
      return solved(size, std::ssize(first->word), [&]() -> std::optional<std::int64_t> {
        const inputs::Pattern* pattern = scope_.pattern(item);
        if (pattern == nullptr || inputs::can_stretch(*pattern)) return std::nullopt;
        return inputs::lengths_of(*pattern).low;
      });
    }
    if (item.kind != Item::Kind::group) return std::nullopt;
    return implied_by(size_item, size, item.parts[first->number], *first, 0);
  }

  std::optional<std::int64_t> implied_by(const Item& size_item, Value& size, const Part& part,
                                         const Value& row, std::size_t from) {
    for (std::size_t i = from; i < part.size(); ++i) {
      if (const auto found = implied(size_item, size, part[i], row.items[i])) return found;
    }
    return std::nullopt;
  }

  // A size that no length shows is as large as it may be, which allows the most.
  void settle_sizes(const Part& part, Value& row) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      const Item& item = part[i];
      Value& value = row.items[i];
      scope_.bind(item, value);
      if (is_size_[item.slot]) {
        const std::int64_t highest = scope_.bounds(item).value_or(Range()).high;
        value.number = implied_by(item, value, part, row, i + 1).value_or(highest);
      }
      if (item.kind != Item::Kind::group) continue;
      each_element(value, item.counts.size(),
                   [&](Value& inner) { settle_sizes(item.parts[inner.number], inner); });
    }
  }

  const std::vector<Slot>& slots_;
  std::string_view text_;
  Scope scope_;
  std::vector<bool> is_size_;
};

}  // namespace

std::vector<Slot> slots_of_parameters(const Format& format, const Words& parameters) {
  std::vector<const Item*> named;
  add_named(format.items, named);
  std::vector<Slot> slots;
  const auto is_missing = [&](const std::string& name) {
    auto found = std::ranges::find(named, name, &Item::name);
    if (found == named.end()) {
      found = std::ranges::find_if(named, [&](const Item* item) {
        return fold(item->name) == fold(name) && std::ranges::count(parameters, item->name) == 0;
      });
    }
    if (found != named.end()) slots.push_back((*found)->slot);
    return found == named.end();
  };
  const auto missing = std::ranges::find_if(parameters, is_missing);
  if (missing != parameters.end()) {
    const auto is_kept = [&](const Item* item) {
      return is_given(*item) || named.size() == parameters.size();
    };
    slots.clear();
    for (const Item* item : named) {
      if (is_kept(item)) slots.push_back(item->slot);
    }
    // A name that is there but in another place shows a slip, and not other names throughout.
    const auto is_misplaced = [&](const Item* item) {
      const auto place = std::ranges::find(parameters, fold(item->name),
                                           [](const std::string& name) { return fold(name); });
      return place != parameters.end() && slots[place - parameters.begin()] != item->slot;
    };
    if (slots.size() != parameters.size() || std::ranges::any_of(named, is_misplaced))
      throw fault_at(format.text, 0, msg::parameter_is_missing(printable(*missing)));
  }
  for (const Item* item : named) {
    const bool is_size = item->kind == Item::Kind::number && !item->is_list();
    if (!is_size && std::ranges::count(slots, item->slot) == 0)
      throw fault_at(format.text, item->at, msg::is_no_parameter(item->name));
  }
  return slots;
}

Value read_arguments(const Format& format, const std::vector<Slot>& slots, std::string_view text) {
  return ArgumentReader(format, slots, text).whole(format.items);
}

std::string write_arguments(const Format& format, const std::vector<Slot>& slots,
                            const Value& input) {
  std::string text = "[";
  for (const Slot slot : slots) {
    if (text.size() > 1) text += ',';
    write_named(format.items, input, slot, text);
  }
  return text + "]\n";
}

}  // namespace puri::formats
