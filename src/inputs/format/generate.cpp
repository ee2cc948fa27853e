#include "inputs/format/generate.hpp"

#include "inputs/format/check.hpp"
#include "inputs/format/generator.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

// About a tenth of a second for a small input, and a few seconds for a large one.
constexpr std::int64_t small_steps = 400'000;
constexpr std::int64_t large_steps = 80'000'000;

std::int64_t volume_of(const Item& item, const Value& value, bool has_lists);

std::int64_t volume_of(const Part& part, const Value& row, bool has_lists) {
  std::int64_t most = 0;
  for (std::size_t i = 0; i < part.size(); ++i)
    most = std::max(most, volume_of(part[i], row.items[i], has_lists));
  return most;
}

std::int64_t volume_of(const Item& item, const Value& value, bool has_lists) {
  std::int64_t total = 0;
  each_element(value, item.counts.size(), [&](const Value& element) {
    total += item.kind == Item::Kind::group
                 ? volume_of(item.parts[element.number], element, has_lists)
             : item.kind == Item::Kind::pattern ? std::ssize(element.word)
             : has_lists                        ? 1
                                                : element.number;
  });
  return total;
}

// Nothing if it fails, and then `culprit` is the item to blame.
std::optional<Drawn> search(const Format& format, const inputs::CaseRequest& request,
                            std::int64_t most_steps, const Item*& culprit) {
  constexpr int most_turns = 12;
  InputGenerator generator(format, request, most_steps);
  try {
    for (int turn = 0; turn < most_turns; ++turn) {
      Value input;
      if (!generator.draw(input, turn)) break;
      const auto fault = first_fault(format, input);
      if (!fault) {
        const std::int64_t items = volume_of(format.items, input, generator.has_lists());
        return Drawn{std::move(input), generator.is_full(), items};
      }
      culprit = fault->item;
    }
  } catch (const InputGenerator::Spent&) {  // as good as having tried everything
  } catch (const InputGenerator::TooLarge& large) {
    culprit = large.item;
  }
  if (generator.culprit() != nullptr) culprit = generator.culprit();
  return std::nullopt;
}

}  // namespace

std::optional<Drawn> draw_input(const Format& format, const inputs::CaseRequest& request) {
  const Item* culprit = nullptr;
  return search(format, request,
                request.frame == inputs::CaseRequest::Frame::small ? 10 * small_steps : large_steps,
                culprit);
}

void require_feasible(const Format& format) {
  try {
    Value ignored;
    InputGenerator(format, {}, small_steps, true).draw(ignored, 0);
  } catch (const InputGenerator::Spent&) {  // the search below tells whether there is any input
  } catch (const InputGenerator::TooLarge& large) {
    throw fault_at(format.text, large.item->at, msg::too_large_to_make(grouped(most_values)));
  }
  const Item* culprit = &format.items.front();
  for (const auto& [size, steps] :
       {std::pair{3, small_steps}, {0, small_steps}, {8, 10 * small_steps}}) {
    if (search(format, {inputs::CaseRequest::Frame::small, static_cast<double>(size), 1}, steps,
               culprit))
      return;
  }
  throw fault_at(format.text, culprit->at, msg::cannot_be_met());
}

}  // namespace puri::formats
