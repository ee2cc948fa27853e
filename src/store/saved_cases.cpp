#include "store/saved_cases.hpp"

#include "base/error.hpp"
#include "store/texts.hpp"
#include "system/cache.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

std::optional<fs::path> cases_folder(const std::string& problem) {
  const auto data = data_folder();
  return data ? std::optional(*data / "cases" / problem) : std::nullopt;
}

}  // namespace

fs::path save_case(const std::string& problem, const std::string& input) {
  const auto folder = cases_folder(problem);
  if (!folder) throw SystemError(msg::nowhere_to_keep());
  std::error_code ignored;
  fs::create_directories(*folder, ignored);
  // Named by its content, so that saving twice keeps one copy. An edited file is left alone.
  std::string name = digest({input}).substr(0, 8);
  while (try_read(*folder / (name + ".in")).value_or(input) != input) name += "_";
  replace_file(*folder / (name + ".in"), input);
  return *folder / (name + ".in");
}

std::vector<fs::path> saved_case_files(const std::string& problem) {
  const auto folder = cases_folder(problem);
  std::vector<fs::path> files = folder ? entries_of(*folder) : std::vector<fs::path>();
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".in"; });
  return files;
}

}  // namespace puri
