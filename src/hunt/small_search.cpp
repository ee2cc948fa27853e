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
// Each share of a batch costs the start of a runner.
constexpr std::size_t least_in_share = 16;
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

std::vector<SmallSearch::Runs> SmallSearch::next_generation(std::size_t size) {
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
  std::vector<Runs> generation;
  for (Brood& brood : broods) {
    for (std::string& child : brood.children) {
      if (is_first_sight(child)) generation.push_back({std::move(child)});
    }
  }
  return generation;
}

// Each job runs both programs on its share, since one of the two is often far slower.
void SmallSearch::run_both(std::span<Runs> batch) const {
  const auto shares = std::clamp<std::size_t>(batch.size() / least_in_share, 1, context_.jobs);
  for_each_parallel(shares, context_.jobs, context_.stop, [&](std::size_t share, const Stop& stop) {
    const auto run_where = [&](auto is_wanted, const Watcher& watcher, const Side& side,
                               auto result) {
      std::vector<Runs*> wanted;
      Words inputs;
      for (std::size_t i = share; i < batch.size(); i += shares) {
        if (is_wanted(batch[i])) inputs.push_back(wanted.emplace_back(&batch[i])->input);
      }
      std::vector<Behaviour> seen = watcher.run(inputs, side.most_us, stop);
      for (std::size_t i = 0; i < seen.size(); ++i) wanted[i]->*result = std::move(seen[i]);
    };
    run_where([](const Runs& runs) { return !runs.reference; }, subjects_.reference, reference_,
              &Runs::reference);
    if (subjects_.program == nullptr) return;
    run_where([](const Runs& runs) { return runs.reference->ended_well; }, *subjects_.program,
              program_, &Runs::program);
  });
}

bool SmallSearch::is_counterexample(const Runs& runs) {
  const bool is_slow = runs.program.us >= program_.most_us;
  if (is_slow && slow_suspects_ == most_slow_suspects) return false;
  // Right programs often differ on inputs that are not valid, and a validator may take longer than
  // both. Once such checks have had their share of the time, only new kinds of difference get one.
  constexpr int time_for_each_of_checks = 3;
  const auto start = work_time();
  const Feature kind = inputs::mix(feature_of_answer(runs.reference->output),
                                   feature_of_answer(runs.program.output));
  const bool is_new = kinds_of_difference_.insert(kind).second;
  if (!is_new && time_for_each_of_checks * spent_on_checks_ > start - start_) return false;
  const bool is_valid = subjects_.problem.hunt->is_valid(runs.input, context_);
  slow_suspects_ += is_valid && is_slow ? 1 : 0;
  const bool convicts = is_valid && subjects_.convicts(runs.input);
  spent_on_checks_ += work_time() - start;
  return convicts;
}

bool SmallSearch::learn_from(const Runs& runs, bool is_seed) {
  const std::string& input = runs.input;
  const Behaviour& reference = runs.reference.value();
  if (!reference.ended_well || runs.program.was_skipped) return true;
  if (subjects_.program != nullptr &&
      !is_right(subjects_.problem, input, reference.output, runs.program, context_))
    return !is_counterexample(runs);
  ++agreed_;
  reference_.extremes.add(reference);
  program_.extremes.add(runs.program);
  const std::int64_t steps = steps_of(reference) + steps_of(runs.program);
  if (is_seed) {
    steps_on_seeds_.push_back(steps);
    reference_.us_on_seeds.push_back(reference.us);
    program_.us_on_seeds.push_back(runs.program.us);
  }
  if (steps > most_steps_) return true;
  Features features{feature_of_answer(reference.output)};
  add_features(reference, 0, features);
  add_features(runs.program, 1, features);
  features = corpus_.wanted(std::move(features));
  if (features.empty()) {
    if (subjects_.program == nullptr && !is_seed) spares_.push_back({input, reference});
  } else if (is_seed || subjects_.problem.hunt->is_valid(input, context_)) {
    corpus_.keep(input, std::move(features), steps);
  } else {
    corpus_.note_invalid(features);
  }
  return true;
}

bool SmallSearch::try_all(std::span<Runs> rest, bool are_seeds) {
  while (!rest.empty()) {
    const auto start = work_time();
    if (start >= deadline_) return false;
    const std::int64_t room_us = std::min<std::int64_t>(batch_us, (deadline_ - start).count());
    const auto affordable = static_cast<std::size_t>(room_us / (each_us_ + 1)) + 1;
    const std::span batch = rest.first(std::min(rest.size(), affordable));
    rest = rest.subspan(batch.size());
    run_both(batch);
    spent_on_runs_ += work_time() - start;
    for (const Runs& runs : batch) {
      ++tried_;
      if (!learn_from(runs, are_seeds)) return false;
    }
    each_us_ = spent_on_runs_.count() / static_cast<std::int64_t>(tried_);
    subjects_.on_progress(tried_);
  }
  return true;
}

void SmallSearch::run(Stock stock, std::size_t most, std::chrono::microseconds budget) {
  deadline_ = work_time() + budget;
  std::vector<Runs> generation;
  for (std::string& seed : stock.seeds) {
    if (is_first_sight(seed)) generation.push_back({std::move(seed)});
  }
  if (!try_all(generation, true) || steps_on_seeds_.empty()) return;
  most_steps_ = std::max(light_steps, heaviest_over_median * quantile(steps_on_seeds_, 0.5));
  reference_.most_us = slack_of_reference_us + 4 * quantile(reference_.us_on_seeds, 0.9);
  program_.most_us = slack_of_program_us + 4 * quantile(program_.us_on_seeds, 0.9);
  std::span spares(stock.spares);
  for (std::size_t size = first_generation; tried_ < most && work_time() < deadline_;
       size = std::min(2 * size, largest_generation)) {
    generation = next_generation(size);
    // The latest spares came of the most learning.
    const std::span more = spares.last(std::min(spares.size(), spares_for_each_new * size));
    spares = spares.first(spares.size() - more.size());
    for (auto& [input, reference] : more) {
      if (is_first_sight(input)) generation.push_back({std::move(input), std::move(reference)});
    }
    if (generation.empty() || !try_all(generation, false)) return;
  }
}

}  // namespace puri::hunt
