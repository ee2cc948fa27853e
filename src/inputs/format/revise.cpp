#include "inputs/format/revise.hpp"

#include "base/random.hpp"
#include "inputs/format/refit.hpp"

namespace puri::formats {
namespace {

// One value of an input that can be changed by itself.
struct Place {
  const Item* item;
  Path path;
  /// For a list, the length that the input does not give. Otherwise it is a number or a word.
  std::optional<std::size_t> free_length;
};

// Of a long list, only the first few and the last few elements are gone into.
void add_places(const Item& item, const Value& value, std::size_t level, Path& path,
                std::vector<Place>& places) {
  constexpr std::size_t at_each_end = 20;
  constexpr std::size_t most_places = 400;
  const bool is_list = level < item.counts.size();
  if (!is_list && item.kind != Item::Kind::group) return places.push_back({&item, path});
  if (is_list && item.counts[level].most) places.push_back({&item, path, value.items.size()});
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (is_list && i > 0 &&
        (places.size() > most_places || (i >= at_each_end && i + at_each_end < value.items.size())))
      continue;
    path.push_back(i);
    add_places(is_list ? item : item.parts[value.number][i], value.items[i],
               is_list ? level + 1 : 0, path, places);
    path.pop_back();
  }
}

std::vector<Place> places_of(const Format& format, const Value& input) {
  std::vector<Place> places;
  for (std::size_t i = 0; i < format.items.size(); ++i) {
    Path path{i};
    add_places(format.items[i], input.items[i], 0, path, places);
  }
  return places;
}

const Value& look_at(const Value& input, const Path& path) {
  const Value* value = &input;
  for (const std::size_t index : path) value = &value->items[index];
  return *value;
}

// How many items it stands for, if it can be resized.
std::size_t length_at(const Place& place, const Value& input) {
  const Value& value = look_at(input, place.path);
  if (place.free_length) return *place.free_length;
  if (place.item->kind == Item::Kind::pattern) return value.word.size();
  return place.item->use != Item::Use::nothing && value.number > 0 ? value.number : 0;
}

void add_drops(const Format& format, const Place& place, std::size_t length,
               std::vector<Revision>& revisions) {
  if (length == 0) return;
  std::vector<Run> runs{{0, length}, {1, length}, {0, length - 1}};
  std::ranges::copy(runs_to_drop(length, length > 200 ? 2 : 12), std::back_inserter(runs));
  for (const bool renumbers : {true, false}) {
    for (const Run run : runs) {
      if (run.size() == 0 || (!renumbers && place.item->use == Item::Use::nothing)) continue;
      revisions.emplace_back([&format, resize = Resize{place.path, run, false, renumbers}](
                                 Value& input) { refit(format, input, resize); });
    }
  }
}

void add_numbers(const Part& part, Value& row, std::optional<Slot> slot,
                 std::vector<Value*>& numbers) {
  for (std::size_t i = 0; i < part.size(); ++i) {
    const Item& item = part[i];
    const bool is_wanted = item.kind == Item::Kind::number &&
                           (slot ? item.slot == slot : item.use == Item::Use::nothing);
    each_element(row.items[i], item.counts.size(), [&](Value& element) {
      if (is_wanted) numbers.push_back(&element);
      if (item.kind == Item::Kind::group)
        add_numbers(item.parts[element.number], element, slot, numbers);
    });
  }
}

// All the numbers of one item, or with none all that are no sizes. Then a sum that is sought keeps
// in step with its list.
void add_levellings(const Format& format, std::optional<Slot> slot,
                    std::vector<Revision>& revisions) {
  const auto add = [&](const std::function<void(std::vector<Value*>&)>& change) {
    revisions.emplace_back([&format, slot, change](Value& input) {
      std::vector<Value*> numbers;
      add_numbers(format.items, input, slot, numbers);
      change(numbers);
      for (Value* value : numbers) value->word.clear();
      refit(format, input);
    });
  };
  for (const std::int64_t level : {0, 1})
    add([level](std::vector<Value*>& all) {
      for (Value* value : all) value->number = level;
    });
  // Their order stays.
  add([](std::vector<Value*>& all) {
    std::map<std::int64_t, std::int64_t> ranks;
    for (const Value* value : all) ranks[value->number] = 0;
    std::int64_t next = 0;
    for (auto& [number, rank] : ranks) rank = ++next;
    for (Value* value : all) value->number = ranks[value->number];
  });
  for (const std::int64_t divisor : {1000, 10, 2})
    add([divisor](std::vector<Value*>& all) {
      for (Value* value : all) value->number /= divisor;
    });
}

std::vector<Value> plainer_values(const Item& item, const Value& value) {
  constexpr std::size_t most_letters = 40;
  std::vector<Value> values;
  if (item.kind == Item::Kind::choice) {
    for (const std::string& word : item.words) values.push_back(chosen(word));
  } else if (item.kind == Item::Kind::number) {
    const std::int64_t number = value.number;
    values = {{0}, {1}, {-1}, {number / 10}};
    for (std::int64_t step = number / 2; step != 0; step /= 2) values.push_back({number - step});
  } else if (!value.word.empty()) {
    const char first = std::ranges::min(value.word);
    for (const char letter : {first, 'a', 'A', '0'})
      values.push_back({0, std::string(value.word.size(), letter)});
    for (std::size_t i = 0; i < std::min(value.word.size(), most_letters); ++i) {
      for (const char letter : {first, 'a', 'b'}) values.emplace_back(value).word[i] = letter;
    }
  }
  return values;
}

void mutate_word(std::string& word, Random& random) {
  if (word.empty()) return;
  const std::size_t from = random.below(word.size());
  const std::size_t to = random.below(word.size());
  switch (random.below(4)) {
    case 0:
      word[to] = word[from];
      break;
    case 1:
      std::swap(word[to], word[from]);
      break;
    case 2:
      word[to] = static_cast<char>(word[to] + random.sign());
      break;
    default:  // as a pair of brackets or a palindrome grows
      word.insert(to, word.substr(from, 1 + random.below(2)));
  }
}

}  // namespace

std::vector<Revision> simplifications(const Format& format, const Value& input) {
  constexpr std::size_t most_resized = 30;
  constexpr std::size_t most_changed = 150;
  const std::vector<Place> places = places_of(format, input);
  std::vector<Revision> revisions;
  std::size_t resized = 0;
  for (const Place& place : places) {
    const std::size_t length = length_at(place, input);
    if (length > 0 && resized++ < most_resized) add_drops(format, place, length, revisions);
  }
  add_levellings(format, std::nullopt, revisions);
  each_item(format.items, [&](const Item& item) {
    if (item.kind == Item::Kind::number && item.use != Item::Use::count)
      add_levellings(format, item.slot, revisions);
  });
  for (std::size_t i = 0; i < std::min(places.size(), most_changed); ++i) {
    const Place& place = places[i];
    if (place.free_length || place.item->use == Item::Use::count) continue;
    for (Value& plainer : plainer_values(*place.item, look_at(input, place.path))) {
      revisions.emplace_back([&format, path = place.path, value = std::move(plainer)](Value& copy) {
        value_at(copy, path) = value;
        refit(format, copy);
      });
    }
  }
  return revisions;
}

void mutate(const Format& format, Value& input, std::uint64_t seed) {
  Random random(seed);
  const std::vector<Place> places = places_of(format, input);
  if (places.empty()) return;
  const Place& place = places[random.below(places.size())];
  const std::size_t length = length_at(place, input);
  const bool is_count = place.free_length || place.item->use == Item::Use::count;
  if (is_count) {
    const std::size_t start = random.below(std::max<std::size_t>(length, 1));
    return refit(format, input, Resize{place.path, {start, start + 1}, !random.one_in(4)});
  }
  Value& value = value_at(input, place.path);
  const Place& other = places[random.below(places.size())];
  const bool is_alike = !other.free_length && other.item->kind == place.item->kind &&
                        other.item->use != Item::Use::count;
  if (is_alike && random.one_in(2)) {
    Value& second = value_at(input, other.path);
    if (random.one_in(2)) {
      std::swap(value, second);
    } else {
      value = Value(second);
    }
  } else if (place.item->kind == Item::Kind::number) {
    const std::int64_t step = random.between(-3, 3);
    value = {
        units_of(static_cast<Number>(value.number) * (step == 0 ? 2 : 1) + step, 0).value_or(0)};
  } else if (place.item->kind == Item::Kind::choice) {
    value = chosen(place.item->words[random.below(place.item->words.size())]);
  } else {
    mutate_word(value.word, random);
  }
  refit(format, input);
}

}  // namespace puri::formats
