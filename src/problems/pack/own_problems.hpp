#pragma once

#include <set>

#include "base/strings.hpp"
#include "problems/pack/files.hpp"

// The problems that the user has added. Each is an ordinary problem's folder, in problems/ under
// the data folder, and is replaced whole, so an interruption leaves what was there.
namespace puri {

/// Any of these may be missing.
struct ProblemParts {
  std::string title;
  std::string link;
  std::string statement;
  std::string format;
  /// An empty output is for the reference to give.
  std::vector<doc::Sample> samples;
  /// Their extensions with the dot, and their bytes.
  std::vector<std::pair<std::string, std::string>> references;
  /// A generator, a validator or a checker: its name in the folder, and its bytes.
  std::map<std::string, std::string> tools;
  /// What those include, by name.
  std::map<std::string, std::string> headers;
  std::optional<Words> parameters;
  std::optional<int> time_ms;
  std::optional<int> memory_mb;
  std::optional<double> tolerance;
  CaseFiles files;
  /// The user has compared the format that puri read from the statement, and found it right.
  bool confirms_format = false;
  /// Those that the problem is to lose: "statement", "format", "reference", "parameters",
  /// "generator", "validator" or "checker".
  std::set<std::string> removed;
  /// See `ProblemFiles::earlier_attempts`.
  std::size_t earlier_attempts = 0;
};

/// What becomes of a part that the problem has already.
enum class OnClash { refuse, keep, replace };

/// Letters, digits, and `-`, `_` or `.` after the first.
bool is_plain_id(const std::string& id);

std::optional<ProblemFiles> own_problem(const std::string& id);
std::vector<ProblemFiles> own_problems();

/// Sees the problem as it would be, before it is kept, and may throw.
using Review = std::function<void(const ProblemFiles&)>;

struct Change {
  /// Otherwise the problem was so already.
  bool happened = false;
  /// Where the problem's old folder now is, if anything of it would otherwise have been lost.
  fs::path kept;
};

/// Adds the parts to the problem, which may be new. One that has no way to make inputs gets a
/// format from its statement, if that can be read.
Change keep_own_problem(const std::string& id, const ProblemParts& parts, OnClash on_clash,
                        const Review& review = {});

/// Nothing happens if there is no such problem.
Change remove_own_problem(const std::string& id);

/// Brings back the folder that was last kept under that id. Nothing happens if there is none.
Change restore_own_problem(const std::string& id);

/// Whether it is Baekjoon's problem of that number, and so the same as a pack's.
bool is_same_as_packs(const ProblemFiles& own);
/// A pack's problem, with the statement, references, format and samples that only the other has.
ProblemFiles completed(ProblemFiles problem, const ProblemFiles& own);

}  // namespace puri
