#pragma once

#include "base/strings.hpp"
#include "problems/lesson/explanation.hpp"

// The pages in techniques/, which are built into the binary.
namespace puri::lesson {

struct Technique {
  /// Its folder's name, such as "bfs".
  std::string id;
  Text title;
  /// What else people call it.
  Words names;
  /// The ids of the problems that use it, the easiest first.
  Words problems;
  /// The ids of the findings that it teaches how to avoid.
  Words faults;

  Text idea;
  /// When to think of it.
  std::vector<Text> signs;
  /// A small problem, with one input and its answer, which the steps work through.
  Text task;
  std::string input;
  std::string output;
  std::vector<doc::Step> steps;
  /// Each solves the task.
  std::vector<doc::Listing> templates;
  Text cost;
  std::vector<Text> traps;
};

/// They last as long as the program.
using Techniques = std::vector<const Technique*>;

/// In teaching order.
Techniques techniques();

/// By its id, its title or another name, whatever the case and the spaces. It may be null.
const Technique* technique_named(std::string_view name);

/// Those that the problem uses, in teaching order.
Techniques techniques_of(const std::string& problem);

}  // namespace puri::lesson
