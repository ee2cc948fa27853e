#include "cli/output.hpp"

#include "app/outputs.hpp"
#include "base/error.hpp"
#include "cli/texts.hpp"
#include "store/texts.hpp"
#include "system/browser.hpp"
#include "system/environment.hpp"
#include "system/standard_streams.hpp"
#include "views/json/views.hpp"
#include "views/safe_text.hpp"
#include "views/terminal/views.hpp"

namespace puri {

std::optional<fs::path> output_path(const Arguments& arguments, const Session& session,
                                    const std::string& option, std::vector<fs::path> inputs) {
  const auto path = arguments.value(option);
  if (const auto reference = arguments.value("reference")) inputs.emplace_back(*reference);
  if (!path || path == "-") return path;
  require_safe_output(session, option, *path, inputs);
  const auto real = [](const fs::path& file) { return fs::weakly_canonical(fs::absolute(file)); };
  for (const std::string other : {"html", "csv", "patch"}) {
    const auto its_path = other == option ? std::nullopt : arguments.value(other);
    if (its_path && path != "/dev/null" && real(*its_path) == real(*path))
      throw UsageError(msg::same_output_twice(option, other));
  }
  return path;
}

void save_output(Console& console, const fs::path& path, std::string_view content) {
  if (path == "-") return Console::print(content);
  replace_file(path, content);
  console.note(msg::wrote(shown(path)));
}

void save_patch(Console& console, const fs::path& path, const Report& report) {
  const auto& fix = report.repair.fix;
  if (!fix) return console.note(msg::no_patch());
  if (path == "-") return print_program_output(console, fix->patch);
  save_output(console, path, fix->patch);
}

PageOutput::PageOutput(const Arguments& arguments, const Session& session,
                       const std::vector<fs::path>& inputs)
    : path_(output_path(arguments, session, "html", inputs)),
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

OnVerdict ReportPrinter::early() {
  // A program that reads --watch through a pipe should never get half a report.
  if (arguments_.has("json") || (arguments_.has("watch") && !is_terminal(Stream::output)))
    return {};
  return [this](const Report& report) {
    front_.clear_progress();
    Console::print(report_head(report, console_.out()));
    has_head_ = true;
  };
}

void ReportPrinter::print(const Report& report) {
  if (arguments_.has("json")) return Console::print(report_json(report, console_.locale()) + "\n");
  Console::print(has_head_ ? report_body(report, console_.out())
                           : report_text(report, console_.out()));
  has_head_ = false;
}

std::string kept_text(const std::string& id, const fs::path& kept, const Terminal& terminal) {
  return terminal.paragraph(msg::old_folder_kept(printable(shell_word(id)))) + "  " + shown(kept) +
         "\n";
}

void print_program_output(Console& console, std::string_view output) {
  Console::print(is_terminal(Stream::output) ? safe_text(output, 2000, console.locale()) : output);
}

Exit exit_for(const Ruling& ruling) {
  if (ruling.verdict == Verdict::UNSURE) return Exit::unsure;
  return ruling.verdict == Verdict::AC ? Exit::ok : Exit::wrong;
}

Exit exit_for(const Report& report) {
  return report.interrupted ? Exit::interrupted : exit_for(report.ruling);
}

}  // namespace puri
