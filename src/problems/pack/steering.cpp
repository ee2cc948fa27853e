#include "problems/pack/steering.hpp"

#include <map>
#include <set>

#include "base/random.hpp"
#include "problems/answers.hpp"

namespace puri {
namespace {

// Steering costs a run of the reference for each try, so it starts only where one answer has this
// share of the cases, and the answer is reported only where the others stay below the second.
constexpr double dominant_share = 0.75;
constexpr double negligible_share = 0.05;
constexpr std::size_t fewest_cases = 20;
constexpr std::size_t enough_others = 60;
constexpr std::uint64_t most_tries = 6000;
constexpr std::size_t longest_input = 2000;

std::string gist_in_a_line(const std::string& answer) {
  const std::set<std::string> lines = gist_of_answer(answer);
  return join({lines.begin(), lines.end()}, " ").en;
}

std::optional<std::string> next_input(const InputFormat& format, const Words& rare,
                                      const Words& all, Random& random) {
  if (random.one_in(rare.empty() ? 2 : 5)) {
    const auto size = static_cast<double>(random.between(1, 6));
    const auto made =
        format.make({inputs::CaseRequest::Frame::small, size, random.below(SIZE_MAX)});
    return made ? std::optional(made->text) : std::nullopt;
  }
  // The later finds are the larger ones, and only they can lead to larger still.
  const Words& pool = rare.empty() ? all : rare;
  const std::size_t first = random.below(pool.size());
  std::string input = pool[std::max(first, random.below(pool.size()))];
  for (int changes = random.between(1, 3); changes > 0; --changes)
    input = format.mutate(input, random.below(SIZE_MAX)).value_or(input);
  return input;
}

}  // namespace

Steered steer(const InputFormat& format, const std::vector<Case>& cases,
              const AnswerTo& answer_to) {
  std::set<std::string> tried;
  std::map<std::string, Words> by_answer;
  for (const Case& test : cases) {
    if (tried.insert(test.input).second)
      by_answer[gist_in_a_line(test.answer)].push_back(test.input);
  }
  const std::size_t total = tried.size();
  if (total < fewest_cases) return {};
  const auto& [usual, usual_inputs] = *std::ranges::max_element(
      by_answer, {}, [](const auto& entry) { return entry.second.size(); });
  if (usual_inputs.size() < dominant_share * total) return {};

  Words rare;
  for (const auto& [answer, inputs] : by_answer) {
    if (answer != usual) rare.insert(rare.end(), inputs.begin(), inputs.end());
  }
  std::ranges::sort(rare, is_simpler);
  Steered steered;
  Random random(1);
  try {
    for (std::uint64_t turn = 0; turn < most_tries && steered.inputs.size() < enough_others;
         ++turn) {
      const auto input = next_input(format, rare, usual_inputs, random);
      if (!input || input->size() > longest_input || !tried.insert(*input).second) continue;
      const auto answer = answer_to(*input);
      if (!answer || gist_in_a_line(*answer) == usual) continue;
      rare.push_back(*input);
      steered.inputs.push_back(*input);
    }
  } catch (const OutOfPatience&) {  // what has been found stands
  }
  if (rare.size() < negligible_share * total) steered.dominant = usual;
  return steered;
}

}  // namespace puri
