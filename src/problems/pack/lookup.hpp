#pragma once

#include <functional>
#include <optional>

#include "problems/lesson/tracks.hpp"
#include "problems/pack/files.hpp"

namespace puri {

/// The problem with a number, or an id such as koi/2019/1/elem/1, in the pack at `root`. It reads
/// no other problem.
std::optional<ProblemFiles> find_in_pack(const fs::path& root, const std::string& id);

/// The problem in a folder that the user named. Its pack is the nearest folder above that holds it
/// under testcase/, or else the folder alone.
ProblemFiles problem_in_folder(const fs::path& folder);

struct PackVisitor {
  std::function<void(const ProblemFiles&)> on_problem;
  /// Hears of each folder before it is read.
  std::function<void(const fs::path&)> on_folder = [](const fs::path&) {};
};

void visit_pack(const fs::path& root, const PackVisitor& visitor);

bool has_problems(const fs::path& root);

/// Adds those of the pack's tracks.toml, if it has one. Throws UsageError, which names the file.
void add_tracks_of_pack(std::vector<lesson::Track>& tracks, const fs::path& root);

}  // namespace puri
