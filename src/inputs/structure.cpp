#include "inputs/structure.hpp"

#include <algorithm>

namespace puri::inputs {
namespace {

// `run` itself is being repeated already, if it is to be.
void add_in_order(const Draft& draft, Run run, std::vector<std::size_t>& order) {
  for (std::size_t at = run.begin; at < run.end;) {
    const auto after = draft.repeated.lower_bound({at, at == run.begin ? run.end : run.end + 1});
    if (after != draft.repeated.begin() && std::prev(after)->first == at) {
      const Run part{at, std::prev(after)->second};
      add_in_order(draft, part, order);
      add_in_order(draft, part, order);
      at = part.end;
    } else {
      if (at < draft.dropped.size() && !draft.dropped[at]) order.push_back(at);
      ++at;
    }
  }
}

}  // namespace

void List::add_parts(const std::vector<Run>& sequence) {
  if (sequence.empty() || length == 0) return;
  const bool lacks_first = sequence.size() + 1 == length;
  const std::size_t each = sequence.size() % length == 0 ? sequence.size() / length : 1;
  for (std::size_t i = 0; i < sequence.size(); ++i) {
    if (lacks_first) {
      links.push_back({i + 1, sequence[i]});
    } else {
      parts.push_back({i / each, sequence[i]});
    }
  }
}

Draft::Draft(const Structure& original)
    : structure(original), numbers(original.scalars.size()), dropped(original.scalars.size()) {
  std::ranges::transform(original.scalars, numbers.begin(), &Scalar::number);
}

void Draft::set_number(std::size_t scalar, std::int64_t number) {
  numbers[scalar] = structure.scalars[scalar].bounds.clamp(number);
}

void Draft::drop(Run scalars) {
  for (std::size_t i = scalars.begin; i < scalars.end; ++i) dropped[i] = true;
}

std::string Draft::text_of(std::size_t scalar) const {
  if (const auto changed = texts.find(scalar); changed != texts.end()) return changed->second;
  const Scalar& old = structure.scalars[scalar];
  const bool is_as_it_was =
      old.kind != Scalar::Kind::number || (numbers[scalar] == old.number && !old.text.empty());
  return is_as_it_was ? std::string(old.text) : std::to_string(numbers[scalar]);
}

std::vector<std::size_t> Draft::in_order() const {
  std::vector<std::size_t> order;
  // One past the end, so that a part that is the whole input can be repeated too.
  add_in_order(*this, {0, dropped.size() + 1}, order);
  return order;
}

}  // namespace puri::inputs
