#include "cli/output.hpp"

#include <unistd.h>

#include <cerrno>

#include "base/error.hpp"
#include "cli/texts.hpp"
#include "render/html_explanation.hpp"
#include "render/safe_text.hpp"
#include "report/json_report.hpp"
#include "report/terminal_report.hpp"
#include "store/texts.hpp"
#include "system/browser.hpp"
#include "system/environment.hpp"

namespace puri {

std::optional<fs::path> output_path(const Arguments& arguments, const std::string& option,
                                    const fs::path& own_file) {
  const auto path = arguments.value(option);
  if (!path || path == "-") return path;
  std::error_code ignored;
  if (fs::equivalent(*path, own_file == "-" ? "/dev/stdin" : own_file, ignored)) {
    throw UsageError(msg::would_overwrite(option, shown(*path)));
  }
  const bool is_folder = fs::is_directory(*path, ignored);
  if (is_folder || !fs::is_directory(fs::absolute(*path).parent_path(), ignored)) {
    throw UsageError(msg::bad_output(shown(*path), describe_errno(is_folder ? EISDIR : ENOENT)));
  }
  return path;
}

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

void print_report(const Arguments& arguments, Console& console, const Report& report) {
  Console::print(arguments.has("json") ? report_json(report, console.locale()) + "\n"
                                       : report_text(report, console.out()));
}

void print_program_output(Console& console, std::string_view output) {
  Console::print(isatty(STDOUT_FILENO) != 0 ? safe_text(output, 2000, console.locale()) : output);
}

Html walkthrough_page(const Arguments& arguments, Console& console, doc::Walkthrough walkthrough) {
  if (arguments.has("no-code")) walkthrough.listings.clear();
  return walkthrough_html(walkthrough, console.locale());
}

Exit exit_for(const Ruling& ruling) {
  return ruling.verdict == Verdict::AC ? Exit::ok : Exit::wrong;
}

Exit exit_for(const Report& report) {
  return report.interrupted ? Exit::interrupted : exit_for(report.ruling);
}

}  // namespace puri
