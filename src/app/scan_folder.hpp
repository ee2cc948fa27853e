#pragma once

#include <functional>
#include <vector>

#include "problems/infer.hpp"
#include "program/language.hpp"
#include "views/study.hpp"

namespace puri {

struct Solution {
  fs::path path;
  std::string member;
  std::string problem;
  const Language* language;
};

/// What a folder holds.
struct FolderScan {
  std::vector<Solution> solutions;
  std::vector<Skipped> skipped;
  /// Also those who have nothing that can be judged.
  std::vector<std::string> members;
};

struct ScanOptions {
  /// Which part of a path, counted from 1 below the folder, names the member.
  std::size_t member_level = 1;
  /// If set, files of other problems are skipped, and those that name none are taken for this one.
  std::string only_problem;
  /// Null for a file that is not a program.
  std::function<const Language*(const fs::path&)> language_of;
  FindProblem find_problem;
  std::function<Form(const fs::path&)> form_of;
};

inline constexpr std::size_t most_scanned_files = 100'000;

/// Hidden files are passed over. No link to a folder is followed, nor one that leads outside.
FolderScan scan_folder(const fs::path& folder, const ScanOptions& options);

}  // namespace puri
