#include "inputs/statement/outline.hpp"

#include <algorithm>

namespace puri::statements {

Formula formula_of(Id id) { return "$" + std::to_string(id) + "$"; }

std::vector<Id> ids_in(const Formula& formula) {
  const Words pieces = split(formula, '$');
  std::vector<Id> ids;
  for (std::size_t i = 1; i < pieces.size(); i += 2) ids.push_back(std::stoul(pieces[i]));
  return ids;
}

Words Thing::all_seen() const {
  Words all;
  for (const Words& values : seen) all.insert(all.end(), values.begin(), values.end());
  return all;
}

bool Outline::is_lone(Id id) const {
  const Thing& thing = things[id];
  if (thing.role != Thing::Role::given) return thing.role == Thing::Role::shared_length;
  return thing.kind == Thing::Kind::integer && thing.counts.empty() && !thing.owner;
}

std::vector<Id> Outline::leaves_of(Id id) const {
  if (things[id].kind != Thing::Kind::rows) return {id};
  std::vector<Id> leaves;
  for (const std::vector<Id>& part : things[id].parts) {
    for (const Id field : part) std::ranges::copy(leaves_of(field), std::back_inserter(leaves));
  }
  return leaves;
}

}  // namespace puri::statements
