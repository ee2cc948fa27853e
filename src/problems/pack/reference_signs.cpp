#include "problems/pack/reference_signs.hpp"

#include <algorithm>
#include <set>

#include "problems/pack/texts.hpp"
#include "problems/pack/validator.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

constexpr std::size_t most_probes = 12;
constexpr std::size_t least_probes = 3;

using Probes = std::vector<Case>;

bool gives_same_answer(const PackPrograms& programs, const std::string& input, const Case& probe,
                       const RunContext& context) {
  const Reply<Execution> run = programs.run(
      {.file = programs.files.references.front(), .input = input, .is_judged = true}, context);
  return run.ok() && run.value.clean() && run.value.output == probe.answer;
}

bool prints_nothing(const Probes& probes) {
  return std::ranges::all_of(probes, [](const Case& probe) { return trim(probe.answer).empty(); });
}

bool leaves_half_unread(const PackPrograms& programs, const Probes& probes,
                        const RunContext& context) {
  std::set<std::string_view> answers;
  for (const Case& probe : probes) answers.insert(probe.answer);
  // One answer to them all could stay the same by chance.
  return answers.size() > 1 && 2 * probes.size() >= most_probes &&
         std::ranges::all_of(probes, [&](const Case& probe) {
           std::string_view rest = probe.input;
           for (std::size_t left = count_words(rest) / 2; left > 0; --left) take_word(rest);
           const std::string half = probe.input.substr(0, probe.input.size() - rest.size());
           return gives_same_answer(programs, half + "\n", probe, context);
         });
}

// In other languages, that crashes and so gives no answer.
bool reads_past_the_end(const PackPrograms& programs, const Probes& probes,
                        const RunContext& context) {
  const SourceFile& source =
      programs.program(programs.files.references.front(), context).value.source;
  if (!source.habits.reads_blindly) return false;
  const std::string more = repeat("3 1 2 ", 20) + "\n";
  return 2 * std::ranges::count_if(probes,
                                   [&](const Case& probe) {
                                     return !gives_same_answer(programs, probe.input + more, probe,
                                                               context);
                                   }) >
         std::ssize(probes);
}

std::vector<fs::path> folders_with_twin(const fs::path& reference) {
  const fs::path own = reference.parent_path();
  const std::optional<std::string> code = try_read(reference);
  if (!code) return {};
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const fs::path& folder : entries_of(own.parent_path())) {
    if (folder == own) continue;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
      if (file.path().filename().native().starts_with("correct") &&
          file.file_size(ignored) == code->size() && try_read(file) == code)
        folders.push_back(folder);
    }
  }
  return folders;
}

// "Cake" for "Cake (Large)".
std::string_view title_stem(std::string_view title) {
  return trim(title.substr(0, title.find('(')));
}

// The easy and the hard form of a problem often share a reference, but then also their title or
// their small inputs.
std::string twin_with_other_inputs(const PackPrograms& programs, const Probes& probes,
                                   const RunContext& context) {
  const ProblemFiles& files = programs.files;
  if (!has_packs_reference(files)) return "";
  for (const fs::path& folder : folders_with_twin(files.references.front())) {
    ProblemFiles other = read_problem(folder, folder, folder.filename());
    if (!files.title.empty() && title_stem(other.title) == title_stem(files.title)) continue;
    other.headers.insert(files.headers.begin(), files.headers.end());
    const PackPrograms twin(programs.toolbox, std::move(other));
    const auto is_refused = [&](const Case& probe) {
      return validate_input(twin, probe.input, context).status == Status::rejected;
    };
    if (std::ranges::all_of(probes, is_refused)) return twin.files.id;
  }
  return "";
}

}  // namespace

bool has_lone_reference(const ProblemFiles& files) {
  const auto has_answer = [](const FixedCase& test) { return !test.answer.empty(); };
  return files.references.size() == 1 && !files.has_proven_references && !files.output_only &&
         std::ranges::none_of(files.fixed, has_answer) &&
         std::ranges::none_of(files.single_generators, has_answer);
}

bool has_packs_reference(const ProblemFiles& files) {
  return !files.forgives_reals && files.references.front().parent_path() == files.folder;
}

Text sign_of_wrong_reference(const PackPrograms& programs, std::vector<Case> cases,
                             const RunContext& context) {
  if (cases.size() < least_probes || programs.parameters()) return {};
  if (prints_nothing(cases)) return msg::sign_prints_nothing(cases.size());
  if (const std::string twin = twin_with_other_inputs(programs, cases, context); !twin.empty())
    return msg::sign_twin(shown(twin));
  constexpr std::size_t least_words = 6;
  Probes longer = cases;
  std::erase_if(longer, [](const Case& test) { return count_words(test.input) < least_words; });
  longer.resize(std::min(longer.size(), most_probes));
  if (leaves_half_unread(programs, longer, context)) return msg::sign_unread(longer.size());
  cases.resize(std::min(cases.size(), most_probes));
  if (reads_past_the_end(programs, cases, context)) return msg::sign_reads_past_end();
  return {};
}

}  // namespace puri
