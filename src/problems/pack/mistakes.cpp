#include "problems/pack/mistakes.hpp"

#include "problems/pack/texts.hpp"

namespace puri {
namespace {

// Each must be built, and run at least on the counterexample.
constexpr std::size_t most_rejected = 12;
constexpr std::size_t most_small_probes = 250;
constexpr std::size_t largest_small_probe = 4 << 10;

// What one rejected solution does, with no input run twice.
class Imitation {
 public:
  Imitation(const PackPrograms& programs, fs::path file, RunContext context)
      : programs_(programs), file_(std::move(file)), context_(std::move(context)) {}

  Prediction on(const std::string& input) const {
    return known_.get(
        input, [&] { return run(input); }, context_.stop);
  }

 private:
  Prediction run(const std::string& input) const {
    if (is_unusable_) return {Prediction::Kind::unusable};
    Reply<Execution> ran = programs_.run(
        {.file = file_, .input = input, .is_judged = true, .may_hurry = true}, context_);
    if (ran.ok() && ran.value.clean()) return Prediction::printing(std::move(ran.value.output));
    if (ran.ok() && ran.value.exceeded == Exceeded::nothing) return {Prediction::Kind::crashes};
    // Every further probe could cost a whole time limit.
    is_unusable_ = true;
    return {Prediction::Kind::unusable};
  }

  const PackPrograms& programs_;
  fs::path file_;
  RunContext context_;
  OnceEach<std::string, Prediction> known_;
  mutable std::atomic<bool> is_unusable_ = false;
};

Text description_of(const ProblemFiles& files, const fs::path& rejected) {
  const std::string id = mistake_id(rejected);
  if (files.write_up && files.write_up->mistakes.contains(id))
    return files.write_up->mistakes.at(id);
  return msg::behaves_like(shown(rejected));
}

}  // namespace

KnownMistakes mistakes_of(const PackPrograms& programs, const MadeCases& made,
                          const RunContext& context) {
  KnownMistakes known{.probes = [&made, context] { return made.small_inputs(context); },
                      .most_probes = most_small_probes,
                      .largest_probe = largest_small_probe};
  for (const fs::path& file : programs.files.rejected) {
    const auto imitation = std::make_shared<const Imitation>(programs, file, context);
    const Model model{[imitation](const std::string& input) { return imitation->on(input); }};
    // Programs with one id are forms of one mistake.
    const auto same = std::ranges::find(known.mistakes, mistake_id(file), &Mistake::id);
    if (same != known.mistakes.end()) {
      same->models.push_back(model);
    } else if (known.mistakes.size() < most_rejected) {
      known.mistakes.push_back({mistake_id(file), description_of(programs.files, file), {model}});
    }
  }
  return known;
}

}  // namespace puri
