#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace puri {

struct SolutionFile {
  std::string_view language;
  std::string_view label;
  std::string_view path;
};

inline constexpr std::array<SolutionFile, 3> solution_files{{
    {"cpp", "C++", "solutions/main.cpp"},
    {"python", "Python", "solutions/main.py"},
    {"java", "Java", "solutions/Main.java"},
}};

/// A model solution as a reader of one language sees it.
///
/// In the file, a comment line may be followed by its translation, which starts with `ko:`. A
/// comment that starts with `[tag]` tags the lines from there to the next blank line or tag.
std::vector<doc::CodeLine> model_solution(const Problem& problem, const SolutionFile& file,
                                          Locale locale);

}  // namespace puri
