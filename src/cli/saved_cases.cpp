#include "cli/saved_cases.hpp"

#include "base/error.hpp"
#include "cli/input.hpp"
#include "cli/texts.hpp"
#include "system/cache.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

std::optional<fs::path> cases_folder(const Task& task) {
  const auto data = data_folder();
  return data ? std::optional(*data / "cases" / task.id) : std::nullopt;
}

}  // namespace

fs::path save_case(const Task& task, const std::string& input) {
  const auto folder = cases_folder(task);
  if (!folder) throw SystemError(msg::nowhere_to_keep());
  std::error_code ignored;
  fs::create_directories(*folder, ignored);
  // Named by its content, so that saving twice keeps one copy. An edited file is left alone.
  std::string name = digest({input}).substr(0, 8);
  while (try_read(*folder / (name + ".in")).value_or(input) != input) name += "_";
  replace_file(*folder / (name + ".in"), input);
  return *folder / (name + ".in");
}

std::vector<std::string> saved_cases(const Subject& subject, Console& console) {
  const auto folder = cases_folder(subject.task);
  std::vector<std::string> inputs;
  for (const fs::path& file : folder ? entries_of(*folder) : std::vector<fs::path>()) {
    if (file.extension() != ".in") continue;
    try {
      std::string input = own_input(console, subject, file);
      if (subject.built_in && !subject.task.answer(input)) throw UsageError(msg::outside_bounds());
      inputs.push_back(std::move(input));
    } catch (const BadInput& refusal) {
      console.note(msg::saved_case_unusable(refusal.text),
                   shown(file) + ":" + std::to_string(refusal.line()));
    } catch (const UsageError& error) {
      console.note(msg::saved_case_unusable(error.text), shown(file));
    }
  }
  return inputs;
}

}  // namespace puri
