#pragma once

#include "report/report.hpp"
#include "study/scan_folder.hpp"

namespace puri {

struct Entry {
  std::string member;
  Report report;
};

/// The results of a whole folder.
struct Study {
  /// By problem, then by path.
  std::vector<Entry> entries;
  std::vector<Skipped> skipped;
  std::vector<std::string> members;
  /// Something that is not the user's fault kept a file from being judged.
  bool hindered = false;
  bool interrupted = false;
};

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
