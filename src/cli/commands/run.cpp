#include <memory>

#include "app/run.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "views/json/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

// Standard input can be read only once, so later rounds get what the first one read.
InputFile replayed(InputFile file, const std::shared_ptr<std::string>& seen) {
  file.open = [seen, open = file.open](InputFile::Until until) {
    if (!seen->empty()) return source_of(*seen);
    Source source = open(until);
    source.read = [seen, read = source.read](std::span<char> space) {
      const std::size_t count = read(space);
      seen->append(space.data(), count);
      return count;
    };
    return source;
  };
  return file;
}

// With nothing to compare, the program's output is the result, and all else goes to stderr.
void print_runs(Console& console, const RunFileResult& result) {
  if (result.compared)
    return Console::print(sample_runs_text(result.submission, result.runs, true, console.out()));
  for (const SampleRun& sample : result.runs.runs)
    print_program_output(console, sample.trial.run.output);
  Console::print_aside(sample_runs_text(result.submission, result.runs, false, console.err()));
}

Exit run_program(const Arguments& arguments, Console& console) {
  arguments.forbid_both("expect", "reference");
  Front front(arguments, console);
  const std::string file = arguments.value("input").value_or("-");
  const auto typed = std::make_shared<std::string>();
  const RunFileRequest request{problem_choice(arguments),
                               program_choice(arguments),
                               file == "-" ? replayed(front.input(file), typed) : front.input(file),
                               arguments.has("input"),
                               arguments.has("save"),
                               arguments.value("expect").value_or("")};
  const auto watched = [&] {
    std::vector<fs::path> files = files_of_program(front.session(), request.program);
    if (file != "-") files.emplace_back(file);
    if (!request.expected.empty()) files.push_back(request.expected);
    return files;
  };
  return front.once_or_watching(watched, [&] {
    try {
      const RunFileResult result = front.call(run_file, request);
      if (arguments.has("json")) {
        Console::print(runs_json(result.submission, result.runs, console.locale()) + "\n");
      } else {
        print_runs(console, result);
      }
      front.prepare_later(request.problem, result.submission.problem);
      return exit_for(result.runs.ruling);
    } catch (const RefusedInput&) {
      typed->clear();  // so that the next round asks again
      throw;
    }
  });
}

}  // namespace

Command run_command() {
  return {.operands = {"[PROBLEM]", "SOURCE"},
          .summary = msg::run_summary(),
          .details = msg::run_details(),
          .options = with_program_options({{"reference", "FILE", msg::reference_help()},
                                           {"input", "FILE", msg::input_help()},
                                           {"expect", "FILE", msg::expect_help()},
                                           {"tolerance", "EPS", msg::tolerance_help()},
                                           {"save", "", msg::save_help()},
                                           {"as-file", "NAME", msg::as_file_help()},
                                           {"watch", "", msg::watch_help()},
                                           {"json", "", msg::json_help()}}),
          .examples = {{"puri run boj_1080.py", msg::run_example_samples()},
                       {"puri run 1080 a.cpp --input - --save", msg::run_example_own()}},
          .run = run_program};
}

}  // namespace puri
