#include "repair/suite.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "system/parallel.hpp"

namespace puri::repair {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t largest_sample = 4 << 10;
constexpr std::int64_t longest_run_us = 2'000'000;

// Adds the small ones among the cases that `make` gives, for as long as patience lasts.
void gather_some(const RunContext& context, std::size_t count, std::chrono::milliseconds patience,
                 const std::function<Reply<Case>(std::size_t, const RunContext&)>& make,
                 std::deque<Case>& cases) {
  constexpr std::size_t most_large = 6;
  constexpr std::size_t cases_at_once = 8;
  const Stop is_late = or_after(never, patience);
  std::size_t large = 0;
  for (std::size_t done = 0; done < count && large <= most_large + done / 4 && !is_late();
       done += cases_at_once) {
    std::vector<Reply<Case>> made(std::min(cases_at_once, count - done), rejected());
    for_each_parallel(made.size(), context.jobs, context.stop,
                      [&](std::size_t i, const Stop& stop) {
                        made[i] = make(done + i, {context.jobs, stop});
                      });
    for (Reply<Case>& test : made) {
      if (!test.ok() || test.value.kind == CaseKind::unanswered) continue;
      if (test.value.input.size() + test.value.answer.size() > largest_sample) {
        ++large;
      } else if (std::ranges::count(cases, test.value.input, &Case::input) == 0) {
        cases.push_back(std::move(test.value));
      }
    }
  }
}

// Up to `most`, with each answer once before any comes twice.
std::vector<Sample> varied(std::vector<Sample> samples, std::size_t most) {
  std::map<std::string_view, std::size_t> seen;
  std::multimap<std::size_t, Sample*> by_repeats;
  for (Sample& sample : samples) by_repeats.emplace(seen[sample.test->answer]++, &sample);
  std::vector<Sample> chosen;
  for (const auto& [repeats, sample] : by_repeats) {
    if (chosen.size() < most) chosen.push_back(std::move(*sample));
  }
  return chosen;
}

std::vector<Sample> run_unedited(const Task& task, const MutantRunner& runner,
                                 const std::vector<const Case*>& cases, std::int64_t most_us,
                                 const Stop& stop) {
  std::vector<Attempt> attempts;
  attempts.reserve(cases.size());
  for (const Case* test : cases) attempts.push_back({0, test, most_us});
  std::vector<Sample> samples;
  for (Behaviour& behaviour : runner.run(attempts, stop)) {
    const Case& test = *cases[samples.size()];
    // A run that was cut short says nothing of how long a right one takes.
    const std::int64_t usual_us =
        (behaviour.us >= most_us ? 0 : behaviour.us) + 2 * std::ssize(test.input);
    samples.push_back(
        {&test, !is_right(task, test, behaviour, stop), std::move(behaviour), usual_us});
  }
  return samples;
}

void add_lines(const MutantRunner& runner, Suite& suite, const Stop& stop) {
  constexpr std::size_t most_traced = 40;
  constexpr std::int64_t most_us_in_all = 500'000;
  std::vector<Attempt> attempts;
  for (std::int64_t spent = 0;
       attempts.size() < std::min(most_traced, suite.size()) && spent < most_us_in_all;) {
    const Sample& sample = suite[attempts.size()];
    attempts.push_back(
        {0, sample.test, std::min(10 * sample.usual_us + 20'000, longest_run_us), true});
    spent += 5 * planned_us(sample);
  }
  const std::vector<Behaviour> traced = runner.run(attempts, stop);
  for (std::size_t i = 0; i < traced.size(); ++i) {
    // One that is cut short may not have come to all its lines.
    if (!traced[i].ended_well && suite[i].behaviour.ended_well) continue;
    for (const LineCount& count : traced[i].counts) {
      if (count.runs > 0) suite[i].lines.insert(count.line);
    }
  }
}

}  // namespace

std::int64_t planned_us(const Sample& sample) {
  constexpr std::int64_t longest_quick_us = 2'500;
  constexpr std::int64_t quick_us = 400;
  return sample.usual_us <= longest_quick_us ? quick_us : sample.usual_us;
}

std::deque<Case> gather_cases(const Tester& tester, const Case& counterexample, const Stop& stop) {
  constexpr std::size_t most_own = 400;
  constexpr std::size_t few_own = 50;
  constexpr std::size_t most_near = 16;
  const Problem& problem = tester.problem;
  const RunContext context{tester.context.jobs, stop};
  std::deque<Case> cases{counterexample};
  std::size_t count = problem.cases->count();
  if (count < few_own) count += problem.cases->made_count(context);
  gather_some(
      context, std::min(count, most_own), 4s,
      [&](std::size_t i, const RunContext& each) { return problem.cases->at(i, each); }, cases);
  const Reply<Simplify> simplify = problem.inputs->simplifier(context);
  if (!simplify.ok() || counterexample.input.size() > largest_sample) return cases;
  const std::vector<puri::Candidate> near = simplify.value(counterexample.input);
  gather_some(
      context, std::min(near.size(), most_near), 2s,
      [&](std::size_t i, const RunContext& each) -> Reply<Case> {
        const auto input = near[near.size() - 1 - i]();
        if (!input) return broken();
        Reply<std::string> answer = problem.oracle->hurried_answer(*input, each);
        if (!answer.ok()) return broken();
        return Case{*input, std::move(answer.value)};
      },
      cases);
  return cases;
}

bool is_right(const Task& task, const Case& test, const Behaviour& behaviour, const Stop& stop) {
  return behaviour.ended_well &&
         (behaviour.output == test.answer ||
          task.tester.problem.oracle->check(test, behaviour.output, {.stop = stop}).ok());
}

Sample sample_of(const Task& task, const MutantRunner& runner, const Case& test, const Stop& stop) {
  return run_unedited(task, runner, {&test}, longest_run_us, stop).front();
}

Suite suite_of(const Task& task, const MutantRunner& runner, const std::deque<Case>& cases,
               const Stop& stop) {
  // More samples refute more wrong edits before their proof, and slow down every right one.
  constexpr std::size_t most_failing = 40;
  constexpr std::size_t most_passing = 110;
  constexpr std::int64_t batch_us = 500'000;
  constexpr std::size_t fastest_growth = 60;
  const Stop patience = or_after(stop, 2500ms);
  std::vector<Sample> failing;
  std::vector<Sample> passing;
  std::vector<std::int64_t> times;
  std::int64_t most_us = longest_run_us / 2;
  std::int64_t spent_us = 0;
  bool hangs = false;
  for (std::size_t done = 0; done < cases.size() && (done < 3 || !patience());) {
    // The first alone, to learn what a run costs, and then about half a second's worth at a time.
    const auto affordable = static_cast<std::size_t>(batch_us * std::ssize(times) / (spent_us + 1));
    std::vector<const Case*> some;
    for (const std::size_t end =
             done + std::clamp<std::size_t>(affordable, 1, fastest_growth * done + 1);
         done < std::min(end, cases.size());)
      some.push_back(&cases[done++]);
    for (Sample& sample : run_unedited(task, runner, some, most_us, stop)) {
      spent_us += sample.behaviour.us;
      times.push_back(sample.usual_us);
      // A case that only needs longer would count against every edit, or not, as timing has it.
      const bool is_cut = sample.behaviour.us >= most_us;
      if (times.size() == 1) hangs = is_cut;
      if (is_cut && !hangs) continue;
      std::vector<Sample>& its_kind = sample.fails ? failing : passing;
      its_kind.push_back(std::move(sample));
    }
    most_us = std::min(longest_run_us, 50'000 + 4 * std::ranges::max(times));
  }
  if (failing.empty()) return {};
  failing = varied(std::move(failing), most_failing);
  passing = varied(std::move(passing), most_passing);
  Suite suite;
  for (std::size_t i = 0; i < std::max(failing.size(), passing.size()); ++i) {
    if (i < failing.size()) suite.push_back(std::move(failing[i]));
    if (i < passing.size()) suite.push_back(std::move(passing[i]));
  }
  std::ranges::sort(times);
  for (Sample& sample : suite) sample.usual_us = std::max(sample.usual_us, times[times.size() / 2]);
  add_lines(runner, suite, stop);
  return suite;
}

edits::Clues clues_from(const Suite& suite) {
  constexpr std::size_t longest_stock = 20;
  constexpr std::size_t most_stock = 5;
  // A rarer answer could be that of a few inputs, which a new branch must not single out.
  constexpr std::size_t least_repeats = 3;
  constexpr std::size_t rarest_one_in = 20;
  edits::Clues clues{suite[0].test->input, suite[0].test->answer, suite[0].behaviour.output};
  std::map<std::string, std::size_t> counts;
  for (const Sample& sample : suite) {
    const Words lines = split(sample.test->answer, '\n');
    for (const std::string& line : std::set(lines.begin(), lines.end()))
      ++counts[std::string(trim(line))];
  }
  std::multimap<std::size_t, std::string, std::greater<>> commonest;
  for (const auto& [line, count] : counts) {
    const bool is_plain = !line.empty() && line.size() <= longest_stock &&
                          printable(line) == line && !contains(line, "\\") &&
                          (!contains(line, "\"") || suite[0].test->input.starts_with('['));
    if (is_plain && count >= least_repeats && rarest_one_in * count >= suite.size())
      commonest.emplace(count, line);
  }
  for (const auto& [count, line] : commonest) {
    if (clues.stock_answers.size() < most_stock) clues.stock_answers.push_back(line);
  }
  return clues;
}

}  // namespace puri::repair
