#include "hunt/small_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "hunt/probes.hpp"
#include "system/parallel.hpp"

namespace puri::hunt {
namespace {

// A larger generation shares the start of a runner among more inputs, and a smaller one learns
// sooner from what has been found.
constexpr std::size_t first_generation = 128;
constexpr std::size_t largest_generation = 512;
// Reading a parent's structure may cost a run of the validator.
constexpr std::size_t children_of_parent = 16;
// Of so many parents, one is made afresh, which costs more but brings other sizes and shapes. One
// is long, which leaves room for more to happen. The others have rare features.
constexpr std::size_t turns_of_parents = 4;
// Spares are quicker to come by, and know nothing of the program.
constexpr std::size_t spares_for_each_new = 3;
// About so much work is handed to the runners at once.
constexpr std::int64_t batch_us = 600'000;
// An input that comes again after so many others may be tried twice.
constexpr std::size_t remembered_inputs = 1U << 17U;

// A few heavy seeds would take all the time, so the reference gives up on them.
constexpr std::int64_t longest_seed_us = 30'000;
constexpr std::int64_t longest_first_run_us = 500'000;
// Later limits go by the seeds' times, with these for noise. A reference often never ends on an
// input that is not valid, so it gets little time to waste.
constexpr std::int64_t slack_of_reference_us = 3000;
constexpr std::int64_t slack_of_program_us = 40'000;

// A real run of an input that was slow may take the whole time limit, and pass.
constexpr std::size_t most_slow_suspects = 2;
// Heavy inputs have ever more features, and would crowd out the quick ones.
constexpr std::int64_t heaviest_over_median = 10;

std::int64_t quantile(std::vector<std::int64_t> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

}  // namespace

SmallSearch::SmallSearch(Subjects subjects, RunContext context)
    : subjects_(std::move(subjects)),
      context_(std::move(context)),
      random_(subjects_.program != nullptr ? 2 : 1),
      start_(work_time()),
      each_us_(subjects_.reference.usual_us()) {
  add_constants(subjects_.reference.source(), constants_);
  reference_.most_us = longest_seed_us + 10 * each_us_;
  if (subjects_.program == nullptr) return;
  add_constants(subjects_.program->source(), constants_);
  program_.most_us = longest_first_run_us;
  each_us_ = std::max(each_us_, subjects_.program->usual_us());
}

bool SmallSearch::is_first_sight(const std::string& input) {
  if (seen_.size() == remembered_inputs) seen_.clear();
  return input.size() <= largest_small_input &&
         seen_.insert(std::hash<std::string>()(input)).second;
}

Words SmallSearch::next_generation(std::size_t size) {
  struct Brood {
    /// Null for one that is made afresh.
    const std::string* parent = nullptr;
    std::uint64_t seed = 0;
    Words children;
  };
  std::vector<Brood> broods(size / children_of_parent);
  for (std::size_t i = 0; i < broods.size(); ++i) {
    broods[i].seed = random_.below(UINT32_MAX) * children_of_parent;
    if (i % turns_of_parents == 0 || corpus_.empty()) continue;
    broods[i].parent =
        i % turns_of_parents == 1 ? &corpus_.choose_long(random_) : &corpus_.choose_rare(random_);
  }
  const HuntSupport& support = *subjects_.problem.hunt;
  for_each_parallel(
      broods.size(), context_.jobs, context_.stop, [&](std::size_t i, const Stop& /*stop*/) {
        auto& [parent, seed, children] = broods[i];
        const auto input = parent != nullptr ? *parent : support.small_input(seed, context_);
        if (!input) return;
        children.push_back(*input);
        const auto structure = support.structure_of(*input, context_);
        for (std::uint64_t turn = 0; structure && turn < children_of_parent; ++turn) {
          auto child = inputs::mutate(*structure, seed + turn, constants_);
          if (child) children.push_back(std::move(*child));
        }
      });
  Words inputs;
  for (Brood& brood : broods) {
    for (std::string& child : brood.children) {
      if (is_first_sight(child)) inputs.push_back(std::move(child));
    }
  }
  return inputs;
}

std::vector<SmallSearch::Runs> SmallSearch::run_both(std::span<const std::string> inputs) const {
  const std::size_t sides = subjects_.program != nullptr ? 2 : 1;
  const std::size_t shares = std::max<std::size_t>(1, context_.jobs / sides);
  std::vector<Runs> all(inputs.size());
  for_each_parallel(
      sides * shares, context_.jobs, context_.stop, [&](std::size_t task, const Stop& stop) {
        const bool is_reference = task < shares;
        const Watcher& watcher = is_reference ? subjects_.reference : *subjects_.program;
        const std::int64_t most_us = (is_reference ? reference_ : program_).most_us;
        std::size_t at = inputs.size() * (task % shares) / shares;
        const std::size_t end = inputs.size() * (task % shares + 1) / shares;
        for (Behaviour& run : watcher.run(inputs.subspan(at, end - at), most_us, stop)) {
          Runs& runs = all.at(at++);
          (is_reference ? runs.reference : runs.program) = std::move(run);
        }
      });
  return all;
}

bool SmallSearch::is_counterexample(const std::string& input, const Runs& runs) {
  const bool is_slow = runs.program.us >= program_.most_us;
  if (is_slow && slow_suspects_ == most_slow_suspects) return false;
  // Right programs often differ on inputs that are not valid, and a validator may take longer than
  // both. Once such checks have had their share of the time, only new kinds of difference get one.
  constexpr int time_for_each_of_checks = 3;
  const auto start = work_time();
  const Feature kind =
      inputs::mix(feature_of_answer(runs.reference.output), feature_of_answer(runs.program.output));
  const bool is_new = kinds_of_difference_.insert(kind).second;
  if (!is_new && time_for_each_of_checks * spent_on_checks_ > start - start_) return false;
  const bool is_valid = subjects_.problem.hunt->is_valid(input, context_);
  slow_suspects_ += is_valid && is_slow ? 1 : 0;
  const bool convicts = is_valid && subjects_.convicts(input);
  spent_on_checks_ += work_time() - start;
  return convicts;
}

bool SmallSearch::learn_from(const std::string& input, bool is_seed, const Runs& runs) {
  if (!runs.reference.ended_well || runs.program.was_skipped) return true;
  if (subjects_.program != nullptr &&
      !is_right(subjects_.problem, input, runs.reference.output, runs.program, context_))
    return !is_counterexample(input, runs);
  ++agreed_;
  reference_.extremes.add(runs.reference);
  program_.extremes.add(runs.program);
  const std::int64_t steps = steps_of(runs.reference) + steps_of(runs.program);
  if (is_seed) {
    steps_on_seeds_.push_back(steps);
    reference_.us_on_seeds.push_back(runs.reference.us);
    program_.us_on_seeds.push_back(runs.program.us);
  }
  if (steps > most_steps_) return true;
  Features features{feature_of_answer(runs.reference.output)};
  add_features(runs.reference, 0, features);
  add_features(runs.program, 1, features);
  features = corpus_.wanted(std::move(features));
  if (features.empty()) {
    if (subjects_.program == nullptr && !is_seed) spares_.push_back(input);
  } else if (is_seed || subjects_.problem.hunt->is_valid(input, context_)) {
    corpus_.keep(input, std::move(features), steps);
  } else {
    corpus_.note_invalid(features);
  }
  return true;
}

bool SmallSearch::try_all(const Words& inputs, bool are_seeds, const Stop& is_late) {
  for (std::span rest(inputs); !rest.empty();) {
    if (is_late()) return false;
    const auto affordable = static_cast<std::size_t>(batch_us / (each_us_ + 1)) + 1;
    const std::span batch = rest.first(std::min(rest.size(), affordable));
    rest = rest.subspan(batch.size());
    const std::vector<Runs> all = run_both(batch);
    std::int64_t spent_us = 0;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::int64_t us = std::max(all[i].reference.us, all[i].program.us);
      spent_us += std::clamp<std::int64_t>(us, 0, batch_us);
      ++tried_;
      if (!learn_from(batch[i], are_seeds, all[i])) return false;
    }
    each_us_ = spent_us / std::ssize(batch);
    subjects_.on_progress(tried_);
  }
  return true;
}

void SmallSearch::run(const Stock& stock, std::size_t most, const Stop& is_late) {
  const auto is_new = [&](const std::string& input) { return is_first_sight(input); };
  Words inputs;
  std::ranges::copy_if(stock.seeds, std::back_inserter(inputs), is_new);
  if (!try_all(inputs, true, is_late) || steps_on_seeds_.empty()) return;
  most_steps_ = std::max(light_steps, heaviest_over_median * quantile(steps_on_seeds_, 0.5));
  reference_.most_us = slack_of_reference_us + 4 * quantile(reference_.us_on_seeds, 0.9);
  program_.most_us = slack_of_program_us + 4 * quantile(program_.us_on_seeds, 0.9);
  std::span spares(stock.spares);
  for (std::size_t size = first_generation; tried_ < most && !is_late();
       size = std::min(2 * size, largest_generation)) {
    inputs = next_generation(size);
    // The latest spares came of the most learning.
    const std::span more = spares.last(std::min(spares.size(), spares_for_each_new * size));
    spares = spares.first(spares.size() - more.size());
    std::ranges::copy_if(more, std::back_inserter(inputs), is_new);
    if (inputs.empty() || !try_all(inputs, false, is_late)) return;
  }
}

}  // namespace puri::hunt
