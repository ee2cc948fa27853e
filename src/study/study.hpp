#pragma once

#include <functional>
#include <memory>

#include "report/report.hpp"
#include "study/survey.hpp"

namespace puri {

struct Entry {
  std::string member;
  Report report;
};

/// The results of a whole folder.
struct Study {
  std::string name;
  /// By problem, then by path.
  std::vector<Entry> entries;
  std::vector<Skipped> skipped;
  std::vector<std::string> members;
  /// Something that is not the user's fault kept a file from being judged.
  bool hindered = false;
  bool interrupted = false;
};

/// A task, and what to try before its cases.
struct Assignment {
  Task task;
  JudgeOptions options;
};

using Assign = std::function<Assignment(const std::string& problem)>;

/// Judges the solutions, several at once. One that cannot be judged joins the skipped.
Study judge_all(const Workshop& workshop, Survey found, const Assign& assign, Reveal reveal);

/// The study as a table of members against problems.
struct Summary {
  struct Count {
    std::string mistake;
    Text text;
    std::vector<std::string> members;
  };

  std::vector<std::string> problems;
  /// For each member and problem, indexes into the study's entries.
  std::vector<std::vector<std::vector<std::size_t>>> cells;
  /// The commonest first.
  std::vector<Count> mistakes;
};

Summary summarise(const Study& study);

}  // namespace puri
