#include "repair/mutant_runner.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/json.hpp"
#include "program/calling.hpp"
#include "program/sandbox_runner.hpp"

namespace puri::repair {
namespace {

// A hunt reads millions of these, for which a stream is too slow.
bool take_number(std::string_view& words, auto& number) {
  if (words.starts_with(' ')) words.remove_prefix(1);
  const auto [end, error] = std::from_chars(words.begin(), words.end(), number);
  words = {end, words.end()};
  return error == std::errc();
}

// A driver reads lines of `variant case most_us most_bytes wants_lines`, where the case is a file.
// For each it prints `ended_well us bytes`, the three numbers of each `LineCount`, a line feed,
// and that many bytes of output.
void read_replies(std::string_view text, const SourceFile& source, std::vector<Behaviour>& all) {
  for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n')) {
    std::string_view head = text.substr(0, end);
    const auto take = [&](auto&... numbers) { return (take_number(head, numbers) && ...); };
    int ended_well = 0;
    std::size_t bytes = 0;
    Behaviour behaviour;
    if (!take(ended_well, behaviour.us, bytes) || bytes >= text.size() - end) return;
    behaviour.ended_well = ended_well == 1;
    for (LineCount count; take(count.line, count.runs, count.distances);)
      behaviour.counts.push_back(count);
    Outcome outcome{.output = std::string(text.substr(end + 1, bytes))};
    take_result(source, outcome);
    behaviour.output = std::move(outcome.output);
    all.push_back(std::move(behaviour));
    text.remove_prefix(end + 1 + bytes);
  }
}

// More than this cannot be right.
std::int64_t most_output_for(const Case& test) {
  if (test.kind == CaseKind::unanswered) return (32 << 10) + 10 * std::ssize(test.input);
  return 4096 + 3 * std::ssize(test.answer);
}

}  // namespace

std::string splices_json(Batch batch) {
  Json variants = Json::array({Json::array()});
  for (const Edit* edit : batch) {
    Json splices = Json::array();
    for (const auto& [begin, end, text] : edit->splices) splices.push_back({begin, end, text});
    variants.push_back(std::move(splices));
  }
  return dump(variants);
}

std::vector<Behaviour> run_driver(const Task& task, Launch launch, ScratchFiles files,
                                  std::span<const Attempt> attempts, const Stop& stop) {
  // The driver limits each attempt.
  launch.limits.cpu_ms = ProcessLimits().cpu_ms;
  launch.limits.wall_ms = ProcessLimits().wall_ms;
  std::map<const Case*, std::string> names;
  Words requests;
  for (const auto& [variant, test, most_us, wants_lines] : attempts) {
    const std::string& name =
        names.try_emplace(test, "case" + std::to_string(names.size())).first->second;
    files[name] = test->input;
    requests.push_back(fmt::format("{} {} {} {} {:d}\n", variant, name, most_us,
                                   most_output_for(*test), wants_lines));
  }
  std::vector<Behaviour> all;
  for (std::size_t deaths = 0; all.size() < attempts.size() && deaths < task.most_deaths;
       ++deaths) {
    std::string rest;
    for (std::size_t i = all.size(); i < requests.size(); ++i) rest += requests[i];
    read_replies(task.toolbox.run(launch, rest, stop, files).output, task.source, all);
    if (all.size() < attempts.size()) all.push_back({.us = attempts[all.size()].most_us});
  }
  all.resize(attempts.size(), {.was_skipped = true});
  return all;
}

std::optional<MutantRunner> scripted_runner(const Task& task, std::string driver,
                                            std::map<std::string, std::string> files,
                                            const Stop& stop) {
  SourceFile source = task.source;
  source.code = std::move(driver);
  const Program program = build(task.toolbox, source, Variant::usual, {.stop = stop});
  if (program.error) return std::nullopt;
  const auto run = [&task, program, beside = std::move(files)](std::span<const Attempt> attempts,
                                                               const Stop& unwanted) {
    return run_driver(task, program.launch(task.limits()), {beside.begin(), beside.end()}, attempts,
                      unwanted);
  };
  return MutantRunner{.run = run};
}

std::optional<MutantRunner> plain_runner(const Task& task, const syntax::Tree& tree, Batch batch,
                                         const Stop& stop) {
  const std::string text =
      batch.empty() ? tree.code() : syntax::spliced(tree.code(), batch[0]->splices);
  Program program =
      build(task.toolbox, edited_source(task.source, text), Variant::usual, {.stop = stop});
  if (program.error) return std::nullopt;
  const auto runner =
      std::make_shared<SandboxRunner>(task.toolbox, std::move(program), task.limits());
  return MutantRunner{
      {}, [runner, &tester = task.tester](std::span<const Attempt> attempts, const Stop& unwanted) {
        constexpr std::int64_t starting_ms = 150;
        std::vector<Behaviour> all;
        for (const Attempt& attempt : attempts) {
          Execution run =
              runner->run({attempt.test->input, Pace::quick, most_output_for(*attempt.test),
                           tester.files, attempt.most_us / 1000 + starting_ms},
                          unwanted);
          all.push_back({run.clean(), std::move(run.output), 1000 * run.cpu_ms});
        }
        return all;
      }};
}

}  // namespace puri::repair
