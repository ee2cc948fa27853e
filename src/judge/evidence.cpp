#include "judge/evidence.hpp"

#include "system/parallel.hpp"

namespace puri {
namespace {

constexpr std::size_t costly_effort = 200;
// Few enough that a caller can show progress and count its effort between batches.
constexpr std::size_t batch_size = 8;

}  // namespace

const Trial* Evidence::find(const std::string& input) const {
  const auto found = by_input_.find(input);
  return found == by_input_.end() ? nullptr : found->second;
}

void Evidence::add(Trial trial) {
  if (find(trial.test.input) != nullptr) return;
  effort_ += trial.is_costly() ? costly_effort : 1;
  const Trial& kept = trials_.emplace_back(std::move(trial));
  by_input_.emplace(kept.test.input, &kept);
}

std::optional<std::size_t> Evidence::search(std::span<const std::string> inputs,
                                            const std::function<bool(const Trial&)>& enough) {
  std::vector<std::optional<Trial>> fresh(inputs.size());
  const auto found =
      find_first(0, inputs.size(), runner_.workshop.jobs, runner_.workshop.stop,
                 [&](std::size_t i, const Stop& stop) {
                   if (const Trial* known = find(inputs[i])) return enough(*known);
                   auto answer = runner_.task.answer(inputs[i]);
                   if (!answer) return false;
                   try {
                     fresh[i] = runner_.run_quickly({inputs[i], std::move(*answer)}, stop);
                   } catch (const CheckerFailed&) {  // on some odd input; the task has noted it
                     return false;
                   }
                   return enough(*fresh[i]);
                 });
  for (std::size_t i = 0; i < (found ? *found + 1 : inputs.size()); ++i) {
    if (fresh[i]) add(std::move(*fresh[i]));
  }
  return found;
}

bool Evidence::gather(std::span<const std::string> inputs) {
  const std::size_t most = effort_ + inputs.size() + 3 * costly_effort;
  for (std::size_t done = 0; done < inputs.size(); done += batch_size) {
    if (effort_ > most) return false;
    search(inputs.subspan(done, std::min(batch_size, inputs.size() - done)),
           [](const Trial&) { return false; });
  }
  return true;
}

}  // namespace puri
