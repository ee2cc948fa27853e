#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"
#include "problems/lesson/explanation.hpp"

namespace puri {

struct SolutionFile {
  std::string_view language;
  std::string_view label;
  std::string_view path;

  [[nodiscard]] std::string_view extension() const { return path.substr(path.rfind('.') + 1); }
};

inline constexpr std::array<SolutionFile, 3> solution_files{{
    {"cpp", "C++", "solutions/main.cpp"},
    {"python", "Python", "solutions/main.py"},
    {"java", "Java", "solutions/Main.java"},
}};

/// A listing for each of `solution_files`.
std::vector<doc::Listing> model_solutions(EmbeddedFiles files);

/// The code with its comments in both languages.
///
/// In the file, a comment line may be followed by its translation, which starts with `ko:`. A
/// comment that starts with `[tag]` tags the lines from there to the next blank line or tag.
doc::Listing listing_of(const SolutionFile& file, std::string_view code);

}  // namespace puri
