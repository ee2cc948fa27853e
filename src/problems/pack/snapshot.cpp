#include "problems/pack/snapshot.hpp"

#include <bit>

namespace puri {
namespace {

std::string version_of(const ProblemFiles& problem) {
  std::string state =
      std::to_string(problem.limits.time_ms) + " " + std::to_string(problem.limits.memory_mb);
  for (const bool rule :
       {problem.limits.time_allowance, problem.limits.memory_allowance, problem.forgives_reals})
    state += rule ? '+' : '-';
  if (problem.tolerance)
    state += " " + std::to_string(std::bit_cast<std::uint64_t>(*problem.tolerance));
  for (const fs::path& file : files_in(problem))
    state += "\n" + file.filename().string() + " " + digest_of_file(file, largest_fixed_case + 1);
  state += problem.format;
  for (const Caveat& caveat : problem.caveats) state += caveat.text.en;
  return digest({state});
}

std::string state_of_files(const ProblemFiles& problem) {
  std::string state;
  for (const fs::path& file : files_in(problem)) state += stamp_of(file);
  return state;
}

}  // namespace

Snapshot snapshot_of(const ProblemFiles& problem) {
  // The state comes first, so that a write while the files are being read shows as a change.
  return {state_of_files(problem), version_of(problem)};
}

bool has_changed_since(const Snapshot& snapshot, const ProblemFiles& problem) {
  return state_of_files(problem) != snapshot.state;
}

}  // namespace puri
