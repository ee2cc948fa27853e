#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "render/html.hpp"
#include "report/report.hpp"

// Where the results of a command go.
namespace puri {

/// The file that an option such as --html names. Refuses, before any work is done, one that
/// cannot be written or that is the user's `own_file`.
std::optional<fs::path> output_path(const Arguments& arguments, const std::string& option,
                                    const fs::path& own_file);

/// Writes the file whole or not at all, and says where it is.
void save_output(Console& console, const fs::path& path, std::string_view content);

/// Where --html and --open want a page.
class PageOutput {
 public:
  PageOutput(const Arguments& arguments, const fs::path& own_file);

  [[nodiscard]] bool wanted() const { return path_.has_value(); }
  [[nodiscard]] bool takes_stdout() const { return path_ == "-"; }
  /// With --open, the first call also opens the browser.
  void save(Console& console, const Html& body, const Text& title);

 private:
  std::optional<fs::path> path_;
  bool to_open_;
};

void print_report(const Arguments& arguments, Console& console, const Report& report);
/// A program's output as the command's own: exactly in a file or pipe, and made safe on a terminal.
void print_program_output(Console& console, std::string_view output);
/// The animated explanation, with the model solutions unless --no-code leaves them out.
Html walkthrough_page(const Arguments& arguments, Console& console, doc::Walkthrough walkthrough);

Exit exit_for(const Ruling& ruling);
Exit exit_for(const Report& report);

}  // namespace puri
