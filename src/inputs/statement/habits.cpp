#include <set>

#include "inputs/format/syntax.hpp"
#include "inputs/statement/predicates.hpp"
#include "inputs/statement/writing.hpp"

namespace puri::statements {
namespace {

std::int64_t number_of(const std::string& word) { return formats::integer_in(word).value_or(0); }

std::set<Formula> highs_of(const Facts& facts, Id id) {
  std::set<Formula> highs;
  for (const Fact& fact : facts) {
    if (fact.kind == Fact::Kind::at_most && fact.left == formula_of(id)) highs.insert(fact.right);
  }
  return highs;
}

// With few samples, two numbers may well be equal by chance. So the statement must not have given
// each bounds of its own, unless they are the lengths of parallel lists.
bool go_together(const Outline& outline, const Facts& stated, Id first, Id second) {
  const Thing& one = outline.things[first];
  const Thing& other = outline.things[second];
  if (!outline.is_lone(first) || !outline.is_lone(second) || one.seen != other.seen) return false;
  if (one.role == Thing::Role::given && other.role == Thing::Role::given) return false;
  // The length of a string has nothing to do with that of another list.
  const auto counts_characters = [&](Id length) {
    const Thing& owner = outline.things[*outline.things[length].owner];
    return owner.kind == Thing::Kind::text && owner.breadth == formula_of(length);
  };
  if (one.owner && other.owner && one.owner != other.owner &&
      counts_characters(first) != counts_characters(second))
    return false;
  const bool varies = std::set(one.seen.begin(), one.seen.end()).size() > 1;
  const Thing& given = one.role == Thing::Role::given ? one : other;
  if (given.role == Thing::Role::given && !varies && !is_one_of(given.name, "n N m M"))
    return false;
  const std::set<Formula> own = highs_of(stated, first);
  const std::set<Formula> others = highs_of(stated, second);
  return own.empty() || others.empty() || (own == others && (varies || one.owner != other.owner));
}

bool is_in_order(const Thing& first, const Thing& second, bool is_strict) {
  constexpr std::size_t least_rows = 4;
  const Words lows = first.all_seen();
  const Words highs = second.all_seen();
  const bool are_times = first.kind == Thing::Kind::moment;
  const auto keeps_order = [&](const std::string& low, const std::string& high) {
    return low == high ? !is_strict : are_times ? low < high : number_of(low) < number_of(high);
  };
  return first.kind == second.kind && (first.kind == Thing::Kind::integer || are_times) &&
         lows.size() >= least_rows && std::ranges::equal(lows, highs, keeps_order);
}

}  // namespace

std::vector<Facts> plain_habits(const Outline& outline, const Facts& stated) {
  std::vector<Facts> habits;
  for (Id id = 0; id < outline.things.size(); ++id) {
    const Thing& thing = outline.things[id];
    for (Id other = 0; other < id && outline.is_of_function; ++other) {
      if (go_together(outline, stated, other, id))
        habits.push_back(facts_of_chain({{formula_of(id)}, {formula_of(other)}}, {"="}));
    }
    if (thing.counts.size() == 2 && thing.kind == Thing::Kind::integer)
      habits.push_back({{.kind = Fact::Kind::property, .left = "symmetric", .thing = id}});
    if (thing.parts.size() != 1 || thing.parts[0].size() < 2) continue;
    const Id first = thing.parts[0][0];
    const Id second = thing.parts[0][1];
    if (is_in_order(outline.things[first], outline.things[second], false)) {
      const bool is_strict = is_in_order(outline.things[first], outline.things[second], true);
      habits.push_back(
          {{.left = formula_of(first), .right = formula_of(second), .gap = is_strict ? 1 : 0}});
    }
  }
  return habits;
}

Facts sources_seen(const Outline& outline) {
  constexpr std::size_t least_words = 4;
  const auto is_many = [&](Id id) {
    const Thing& thing = outline.things[id];
    return thing.kind == Thing::Kind::text && thing.counts.size() + (thing.owner ? 1 : 0) == 1;
  };
  Facts facts;
  for (Id id = 0; id < outline.things.size(); ++id) {
    const Thing& thing = outline.things[id];
    for (Id source = 0; source < id && is_many(id) && thing.all_seen().size() >= least_words;
         ++source) {
      const auto is_within = [](const Words& own, const Words& all) {
        return std::ranges::all_of(
            own, [&](const std::string& word) { return std::ranges::count(all, word) > 0; });
      };
      if (!is_many(source) || (thing.owner && outline.things[source].owner == thing.owner) ||
          !std::ranges::equal(thing.seen, outline.things[source].seen, is_within))
        continue;
      facts.push_back({.kind = Fact::Kind::source, .left = formula_of(source), .thing = id});
      break;
    }
  }
  return facts;
}

std::optional<Id> ceiling_seen(const Outline& outline, Id list) {
  const Thing& thing = outline.things[list];
  std::optional<std::pair<double, Id>> closest;
  for (Id id = 0; id < outline.things.size(); ++id) {
    const Thing& ceiling = outline.things[id];
    const bool is_own_length = ceiling.owner == thing.owner.value_or(list);
    if (!outline.is_lone(id) || (!outline.is_of_function && id > list) ||
        (is_own_length && thing.owner))
      continue;
    double room = 0;
    bool holds = true;
    for (std::size_t i = 0; i < thing.seen.size() && holds; ++i) {
      for (const std::string& value : thing.seen[i]) {
        holds = holds && !ceiling.seen[i].empty() && number_of(value) >= 0 &&
                number_of(value) <= number_of(ceiling.seen[i][0]);
        if (holds) room += static_cast<double>(number_of(ceiling.seen[i][0]) - number_of(value));
      }
    }
    if (holds && (!closest || room < closest->first)) closest = {room, id};
  }
  return closest ? std::optional(closest->second) : std::nullopt;
}

}  // namespace puri::statements
