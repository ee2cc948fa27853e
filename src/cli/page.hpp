#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "problem/problem.hpp"
#include "render/html.hpp"
#include "system/files.hpp"

namespace puri {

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

/// The animated explanation of a clean input, with the lesson.
Html walkthrough_of(const Problem& problem, const std::string& input, Locale locale,
                    bool with_code);

}  // namespace puri
