#include "inputs/format/sequences.hpp"

#include <map>

#include "inputs/components.hpp"

namespace puri::formats {
namespace {

// Each opening bracket is followed by its partner.
constexpr std::string_view brackets = "()[]{}<>";

// For each value of the key, the field goes through its words in order, again and again. `visit`
// gets each such field with the word that it should have.
void each_turn(const Item& rows, auto& value, const auto& visit) {
  for (std::size_t i = 0; rows.parts.size() == 1 && i < rows.parts[0].size(); ++i) {
    const Part& part = rows.parts[0];
    if (!part[i].properties.alternates) continue;
    const auto key =
        static_cast<std::size_t>(std::ranges::find(part, part[i].key, &Item::slot) - part.begin());
    const Value same_for_all;
    std::map<const Value*, std::size_t, Earlier> turns;
    for (auto& row : value.items) {
      std::size_t& turn = turns[key < part.size() ? &row.items[key] : &same_for_all];
      visit(row.items[i], part[i].words[turn++ % part[i].words.size()]);
    }
  }
}

Value start_of(const Item& rows) {
  const Item& field = rows.parts[0][0];
  if (field.kind == Item::Kind::number) return number_in(field, rows.start).value_or(Value());
  return field.kind == Item::Kind::choice ? chosen(rows.start) : Value{.word = rows.start};
}

}  // namespace

bool is_balanced(std::string_view text) {
  std::string awaited;
  for (const char letter : text) {
    const std::size_t kind = brackets.find(letter);
    if (kind == std::string_view::npos) continue;
    if (kind % 2 == 0) {
      awaited += brackets[kind + 1];
    } else if (awaited.ends_with(letter)) {
      awaited.pop_back();
    } else {
      return false;
    }
  }
  return awaited.empty();
}

std::string balanced(std::string text) {
  auto left = static_cast<std::size_t>(std::ranges::count_if(
      text, [](char letter) { return brackets.find(letter) != std::string_view::npos; }));
  if (left % 2 == 1) {
    text.erase(text.find_last_of(brackets), 1);
    --left;
  }
  std::string awaited;
  for (char& letter : text) {
    const std::size_t kind = brackets.find(letter);
    if (kind == std::string_view::npos) continue;
    const bool must_close = awaited.size() == left;
    if (awaited.empty() || (kind % 2 == 0 && !must_close)) {
      letter = brackets[kind - kind % 2];
      awaited += brackets[kind - kind % 2 + 1];
    } else {
      letter = awaited.back();
      awaited.pop_back();
    }
    --left;
  }
  return text;
}

// Euler's condition: the rows hang together, and only the start is left more often than reached.
bool is_route(const Item& rows, const Value& value) {
  struct Place {
    std::int64_t number = 0;
    std::int64_t surplus = 0;
  };
  std::map<const Value*, Place, Earlier> places;
  const auto place_of = [&](const Value& end) -> Place& {
    return places.try_emplace(&end, Place{std::ssize(places)}).first->second;
  };
  inputs::Components components;
  std::size_t joins = 0;
  for (const Value& row : value.items) {
    Place& from = place_of(row.items[0]);
    Place& to = place_of(row.items[1]);
    ++from.surplus;
    --to.surplus;
    if (components.join(from.number, to.number)) ++joins;
  }
  if (places.empty()) return true;
  std::int64_t surplus = 0;
  for (const auto& [end, place] : places) surplus += std::max<std::int64_t>(place.surplus, 0);
  if (joins + 1 != places.size() || surplus > 1) return false;
  const Value start = start_of(rows);
  return rows.start.empty() || (places.contains(&start) && places.at(&start).surplus == surplus);
}

void join_into_route(const Item& rows, Value& value) {
  if (value.items.empty()) return;
  Value here = rows.start.empty() ? value.items[0].items[0] : start_of(rows);
  for (Value& row : value.items) {
    // If the two ends had to differ, they still do.
    if (std::is_eq(compare(row.items[1], here))) row.items[1] = row.items[0];
    row.items[0] = std::exchange(here, row.items[1]);
  }
}

const Value* first_out_of_turn(const Item& rows, const Value& value) {
  const Value* first = nullptr;
  each_turn(rows, value, [&](const Value& field, const std::string& word) {
    if (first == nullptr && field.word != word) first = &field;
  });
  return first;
}

void put_in_turn(const Item& rows, Value& value) {
  each_turn(rows, value, [](Value& field, const std::string& word) { field = chosen(word); });
}

}  // namespace puri::formats
