#include <map>

#include "inputs/format/notations.hpp"
#include "inputs/format/parse.hpp"
#include "inputs/statement/outline.hpp"

namespace puri::statements {
namespace {

using formats::Expr;
using formats::Item;

class LayoutReader {
 public:
  explicit LayoutReader(std::size_t samples) : samples_(samples) {}

  Outline outline;

  std::vector<Id> add(const formats::Part& part, std::optional<Id> owner) {
    std::vector<Id> ids;
    for (const Item& item : part) ids.push_back(add(item, owner));
    return ids;
  }

  void see(const formats::Part& part, const formats::Value& row, std::size_t sample) {
    for (std::size_t i = 0; i < part.size(); ++i) see(part[i], row.items[i], 0, sample);
  }

 private:
  Thing& thing(Id id) { return outline.things[id]; }

  Id add_thing(Thing added) {
    added.seen.resize(samples_);
    outline.things.push_back(std::move(added));
    return outline.things.size() - 1;
  }

  Formula add_own_length(Id owner) {
    return formula_of(add_thing(
        {.name = thing(owner).name + "_len", .role = Thing::Role::own_length, .owner = owner}));
  }

  // A layout's lengths are a number, a name, or a name less a number.
  Formula formula_for(const Expr& length) {
    if (length.op == Expr::Op::name) return formula_of(ids_.at(length.slot));
    if (length.op == Expr::Op::subtract)
      return formula_for(length.parts[0]) + "-" + formula_for(length.parts[1]);
    return std::to_string(static_cast<std::int64_t>(length.number));
  }

  Id add(const Item& item, std::optional<Id> owner) {
    using enum Thing::Kind;
    const Thing::Kind kind = item.kind == Item::Kind::group    ? rows
                             : item.kind != Item::Kind::number ? text
                             : item.decimals > 0               ? real
                                                               : integer;
    const Id id = add_thing(
        {.name = item.name, .kind = kind, .owner = owner, .starts_line = item.starts_line});
    ids_[item.slot] = id;
    for (const formats::Count& count : item.counts) {
      const Formula length = count.most ? add_own_length(id) : formula_for(count.least);
      thing(id).counts.push_back(length);
    }
    if (kind == text) {
      const bool has_one_length = item.pattern.size() == 2;
      const Formula breadth =
          has_one_length ? formula_for(item.pattern[0].length.value()) : add_own_length(id);
      thing(id).breadth = breadth;
    }
    for (const formats::Part& part : item.parts) {
      const std::vector<Id> fields = add(part, id);
      thing(id).parts.push_back(fields);
    }
    return id;
  }

  void see_length(const Formula& length, std::size_t value, std::size_t sample) {
    for (const Id id : ids_in(length)) {
      if (thing(id).role == Thing::Role::own_length)
        thing(id).seen[sample].push_back(std::to_string(value));
    }
  }

  void see(const Item& item, const formats::Value& value, std::size_t level, std::size_t sample) {
    const Id id = ids_.at(item.slot);
    if (level < item.counts.size()) {
      see_length(thing(id).counts[level], value.items.size(), sample);
      for (const formats::Value& inner : value.items) see(item, inner, level + 1, sample);
    } else if (item.kind == Item::Kind::group) {
      see(item.parts[value.number], value, sample);
    } else {
      const bool is_number = item.kind == Item::Kind::number;
      thing(id).seen[sample].push_back(is_number ? text_of_number(item, value) : value.word);
      see_length(thing(id).breadth.value_or(""), value.word.size(), sample);
    }
  }

  std::size_t samples_;
  std::map<formats::Slot, Id> ids_;
};

}  // namespace

Outline outline_of_lines(const std::string& layout, const Words& inputs) {
  const formats::Format format = formats::parse_format(layout);
  LayoutReader reader(inputs.size());
  reader.outline.top = reader.add(format.items, std::nullopt);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    reader.see(format.items, formats::read_lines(format, inputs[i]), i);
  return std::move(reader.outline);
}

}  // namespace puri::statements
