#include "problems/pack/lookup.hpp"

#include "system/folders.hpp"

namespace puri {
namespace {

constexpr int deepest_problem = 10;

// The user may also have named testcase/, or a site's folder in it, for the pack.
fs::path top_of(const fs::path& folder) {
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (above.filename() == "testcase") return above.parent_path();
  }
  return folder;
}

// A problem's path below testcase/, where BOJ's have their number alone.
std::string id_of(const fs::path& top, const fs::path& folder) {
  std::string id = folder == top ? folder.filename() : folder.lexically_relative(top);
  for (const std::string_view prefix : {"testcase/", "boj/"}) {
    if (id.starts_with(prefix)) id.erase(0, prefix.size());
  }
  return id;
}

// `place` is where the pack has the problem, which may be a link to its folder.
ProblemFiles problem_at(const fs::path& top, const fs::path& place) {
  ProblemFiles problem = read_problem(top, fs::canonical(place), id_of(top, place));
  const fs::path sites = top / "testcase";
  if (!is_within(place, sites)) {
    problem.origin = problem.folder;
  } else if (!is_within(place, sites / "boj") && place.parent_path() != sites) {
    // The format gives allowances only to BOJ's problems.
    problem.limits.time_allowance = problem.limits.memory_allowance = false;
  }
  return problem;
}

bool is_problem_within(const fs::path& top, const fs::path& place) {
  std::error_code error;
  const fs::path real = fs::canonical(place, error);
  return !error && is_within(real, top) && is_problem_folder(real);
}

// A link may be a problem, but is never searched for more, so that no loop can form.
void walk(const fs::path& top, const fs::path& folder, int depth, const PackVisitor& visitor) {
  visitor.on_folder(folder);
  if (is_problem_within(top, folder)) return visitor.on_problem(problem_at(top, folder));
  std::error_code ignored;
  if (depth == deepest_problem || fs::is_symlink(folder, ignored)) return;
  for (const fs::path& inner : entries_of(folder)) {
    if (!inner.filename().string().starts_with('.') && fs::is_directory(inner, ignored))
      walk(top, inner, depth + 1, visitor);
  }
}

fs::path problems_folder(const fs::path& root) {
  std::error_code ignored;
  return fs::is_directory(fs::symlink_status(root / "testcase", ignored)) ? root / "testcase"
                                                                          : root;
}

}  // namespace

std::optional<ProblemFiles> find_in_pack(const fs::path& root, const std::string& id) {
  if (!is_plain_relative(id)) return std::nullopt;
  const fs::path base = problems_folder(root);
  std::vector<fs::path> places{base / "boj" / id, base / id};
  if (root.filename() == id) places.push_back(root);
  if (base != root) {
    for (const fs::path& site : entries_of(base)) places.push_back(site / id);
  }
  const fs::path top = top_of(root);
  for (const fs::path& place : places) {
    if (is_problem_within(top, place)) return problem_at(top, place);
  }
  return std::nullopt;
}

ProblemFiles problem_in_folder(const fs::path& folder) {
  const fs::path real = fs::canonical(folder);
  return problem_at(top_of(real), real);
}

void visit_pack(const fs::path& root, const PackVisitor& visitor) {
  visitor.on_folder(root);
  walk(top_of(root), problems_folder(root), 0, visitor);
}

void add_tracks_of_pack(std::vector<lesson::Track>& tracks, const fs::path& root) {
  const fs::path file = root / "tracks.toml";
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(file, ignored))) return;
  try {
    lesson::add_tracks(tracks, read_case_file(file, lesson::largest_file));
  } catch (const UsageError& fault) {
    throw UsageError(shown(file) + ": " + fault.text);
  }
}

bool has_problems(const fs::path& root) {
  struct Found {};
  try {
    visit_pack(root, {[](const ProblemFiles&) { throw Found(); }});
  } catch (const Found&) {
    return true;
  }
  return false;
}

}  // namespace puri
