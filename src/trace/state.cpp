#include "trace/state.hpp"

#include <algorithm>
#include <set>

namespace puri::trace {
namespace {

void splice_items(Value& list, const Change& change, std::vector<Value> items) {
  if (list.length > list.items.size()) list.open(list.length - 1);
  const auto from = list.items.begin() + change.index;
  list.items.insert(list.items.erase(from, from + change.count),
                    std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
  list.length = list.items.size();
}

void change_value(Value& whole, const Change& change) {
  Value* part = &whole;
  for (const std::size_t index : change.path) part = &part->open(index);
  Value value = parse_value(change.text).value();
  if (change.op == Change::Op::splice) {
    splice_items(*part, change, std::move(value.items));
  } else if (change.op == Change::Op::append) {
    part->text += value.text;
  } else {
    *part = std::move(value);
  }
}

}  // namespace

void State::apply(const Change& change) {
  if (change.cell >= cells.size()) cells.resize(change.cell + 1);
  if (change.op == Change::Op::enter) {
    calls.push_back({change.text});
  } else if (change.op == Change::Op::leave) {
    calls.pop_back();
  } else if (change.op == Change::Op::bind) {
    std::vector<Slot>& slots = calls[change.depth].slots;
    if (change.index >= slots.size()) slots.resize(change.index + 1);
    slots[change.index] = {change.text, change.cell};
  } else {
    change_value(cells[change.cell], change);
  }
}

void State::apply(const Step& step) {
  for (const Change& change : step.changes) apply(change);
}

std::vector<const Slot*> State::visible_at(std::size_t depth) const {
  std::vector<const Slot*> seen;
  std::set<std::string_view> names;
  const auto add = [&](const Call& call) {
    const std::size_t before = seen.size();
    std::for_each(call.slots.rbegin(), call.slots.rend(), [&](const Slot& slot) {
      if (slot.cell != 0 && names.insert(slot.name).second) seen.push_back(&slot);
    });
    std::reverse(seen.begin() + static_cast<std::ptrdiff_t>(before), seen.end());
  };
  const auto own =
      calls.rend() - 1 - static_cast<std::ptrdiff_t>(std::min(depth, calls.size() - 1));
  add(*own);
  add(*std::find_if(own, calls.rend(),
                    [](const Call& call) { return !call.function.starts_with(lambda_sign); }));
  add(calls.front());
  return seen;
}

std::vector<const Slot*> State::changed_by(const Step& step) const {
  if (step.changes.empty()) return {};
  std::vector<const Slot*> slots = visible();
  std::erase_if(slots, [&](const Slot* slot) {
    return cells[slot->cell].kind == Kind::unset ||
           std::ranges::none_of(step.changes, [&](const Change& change) {
             return change.cell == slot->cell &&
                    (change.op != Change::Op::bind || change.text == slot->name);
           });
  });
  return slots;
}

std::vector<const Slot*> State::changed_anywhere_by(const Step& step) const {
  // A deep recursion has the same names again and again.
  constexpr std::size_t nearby = 8;
  std::vector<const Slot*> slots = changed_by(step);
  std::set<std::uint32_t> written;
  for (const Change& change : step.changes) {
    if (change.writes()) written.insert(change.cell);
  }
  if (written.empty() || calls.size() < 3) return slots;
  std::set<std::string_view> names;
  for (const Slot* slot : visible()) names.insert(slot->name);
  for (std::size_t depth = calls.size() - 2; depth > 0; --depth) {
    if (depth + nearby < calls.size()) depth = std::min(depth, nearby);
    for (const Slot& slot : calls[depth].slots) {
      if (written.contains(slot.cell) && names.insert(slot.name).second) slots.push_back(&slot);
    }
  }
  return slots;
}

}  // namespace puri::trace
