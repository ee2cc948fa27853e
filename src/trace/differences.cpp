#include "trace/differences.hpp"

#include <algorithm>

namespace puri::trace {
namespace {

struct Differ {
  std::uint32_t cell;
  Path path;
  std::vector<Change> changes;

  Change& add(Change::Op op, const Value& value) {
    return changes.emplace_back(
        Change{.op = op, .cell = cell, .path = path, .text = spelling_of(value)});
  }

  void compare_each(const Value& before, const Value& after) {
    constexpr std::size_t few = 16;
    const std::size_t earlier = changes.size();
    const std::size_t count = std::max(before.items.size(), after.items.size());
    for (std::size_t i = 0; i < count; ++i) {
      path.push_back(i);
      compare(before.at(i), after.at(i));
      path.pop_back();
    }
    const std::size_t added = changes.size() - earlier;
    if (added <= few || 2 * added <= count || after.items.front().has_items()) return;
    changes.resize(earlier);
    add(Change::Op::set, after);
  }

  void compare_ends(const Value& before, const Value& after) {
    const std::size_t shorter = std::min(before.length, after.length);
    std::size_t front = 0;
    while (front < shorter && before.at(front) == after.at(front)) ++front;
    // A queue of equal items has lost its first, and not its last.
    if (after.kind == Kind::queue && after.length < before.length) front = 0;
    const std::size_t unit = after.has_keys() ? 2 : 1;
    front -= front % unit;
    std::size_t back = 0;
    while (front + back < shorter &&
           before.at(before.length - 1 - back) == after.at(after.length - 1 - back))
      ++back;
    back -= back % unit;
    Value added{.kind = Kind::list};
    for (std::size_t i = front; i + back < after.length; ++i) added.items.push_back(after.at(i));
    Change& change = add(Change::Op::splice, added);
    change.index = front;
    change.count = before.length - back - front;
  }

  void compare(const Value& before, const Value& after) {
    constexpr std::size_t long_text = 40;
    if (before == after) return;
    const bool is_alike = before.kind == after.kind && before.more == after.more;
    const bool are_lists = is_alike && after.has_items() && before.text == after.text;
    const auto is_spelt_out = [](const Value& list) {
      return list.length <= most_items && list.length <= 2 * list.items.size() + 64;
    };
    if (is_alike && after.kind == Kind::string && before.text.size() > long_text &&
        after.text.starts_with(before.text)) {
      add(Change::Op::append, {Kind::string, after.text.substr(before.text.size())});
    } else if (are_lists && before.length == after.length && has_same_run(before, after)) {
      compare_each(before, after);
    } else if (are_lists && is_spelt_out(before) && is_spelt_out(after)) {
      compare_ends(before, after);
    } else {
      add(Change::Op::set, after);
    }
  }

  // Whether they agree beyond the items that either spells out.
  static bool has_same_run(const Value& before, const Value& after) {
    return std::max(before.items.size(), after.items.size()) == after.length ||
           before.items.back() == after.items.back();
  }
};

}  // namespace

std::vector<Change> differences(const Value& before, const Value& after, std::uint32_t cell,
                                Path path) {
  Differ differ{cell, std::move(path)};
  differ.compare(before, after);
  return std::move(differ.changes);
}

}  // namespace puri::trace
