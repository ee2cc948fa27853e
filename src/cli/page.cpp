#include "cli/page.hpp"

#include "base/error.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"
#include "problem/solution.hpp"
#include "render/html_explanation.hpp"
#include "system/browser.hpp"
#include "system/environment.hpp"

namespace puri {

void save_output(Console& console, const fs::path& path, std::string_view content) {
  if (path == "-") return Console::print(content);
  replace_file(path, content);
  console.note(msg::wrote(shown(path)));
}

PageOutput::PageOutput(const Arguments& arguments, const fs::path& own_file)
    : path_(output_path(arguments, "html", own_file)),
      to_open_(arguments.has("open") && !takes_stdout()) {
  if (path_ || !to_open_) return;
  const auto cache = cache_folder();
  if (!cache) throw SystemError(msg::nowhere_to_keep());
  std::error_code ignored;
  fs::create_directories(*cache, ignored);
  path_ = *cache / "page.html";
}

void PageOutput::save(Console& console, const Html& body, const Text& title) {
  save_output(console, *path_, body.page(title, console.locale()));
  if (std::exchange(to_open_, false) && !open_in_browser(*path_)) console.note(msg::no_browser());
}

Html walkthrough_of(const Problem& problem, const std::string& input, Locale locale,
                    bool with_code) {
  Walkthrough walkthrough{input, problem.explain(input), lesson_of(problem)};
  for (const SolutionFile& file : solution_files) {
    if (!with_code) break;
    walkthrough.listings.push_back(
        {std::string(file.label), model_solution(problem, file, locale)});
  }
  return walkthrough_html(walkthrough, locale);
}

}  // namespace puri
