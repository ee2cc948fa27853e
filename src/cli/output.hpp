#pragma once

#include <optional>
#include <string>

#include "app/submission.hpp"
#include "cli/front.hpp"
#include "views/page/html.hpp"
#include "views/report.hpp"

// Where the results of a command go.
namespace puri {

/// The file that an option such as --html names. Refuses, before any work is done, one that cannot
/// be written, or that would replace a program or one of the `inputs`.
std::optional<fs::path> output_path(const Arguments& arguments, const Session& session,
                                    const std::string& option, std::vector<fs::path> inputs);

/// Writes the file whole or not at all, and says where it is.
void save_output(Console& console, const fs::path& path, std::string_view content);

/// Writes the report's fix for `patch`, or says that there is none.
void save_patch(Console& console, const fs::path& path, const Report& report);

/// Where --html and --open want a page.
class PageOutput {
 public:
  PageOutput(const Arguments& arguments, const Session& session,
             const std::vector<fs::path>& inputs);

  [[nodiscard]] bool wanted() const { return path_.has_value(); }
  [[nodiscard]] bool takes_stdout() const { return path_ == "-"; }
  /// With --open, the first call also opens the browser.
  void save(Console& console, const Html& body, const Text& title);

 private:
  std::optional<fs::path> path_;
  bool to_open_;
};

/// Prints a report as text or as JSON. In text, the verdict goes out as soon as it is known.
class ReportPrinter {
 public:
  ReportPrinter(const Arguments& arguments, Console& console, Front& front)
      : arguments_(arguments), console_(console), front_(front) {}

  /// The printer must outlive it.
  OnVerdict early();
  void print(const Report& report);

 private:
  const Arguments& arguments_;
  Console& console_;
  Front& front_;
  bool has_head_ = false;
};

/// A program's output as the command's own: exactly in a file or pipe, and made safe on a terminal.
void print_program_output(Console& console, std::string_view output);

Exit exit_for(const Ruling& ruling);
Exit exit_for(const Report& report);

/// Says where an own problem's old folder is, and how to have it back.
std::string kept_text(const std::string& id, const fs::path& kept, const Terminal& terminal);

}  // namespace puri
