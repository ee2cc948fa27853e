#include "study/scan_folder.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "study/texts.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

// A file's name without the problem: "1080_minsu" and "minsu-boj1080" are both minsu's.
std::string member_in_name(std::string name, const std::string& problem, const FindProblem& find) {
  std::ranges::replace_if(
      name,
      [](char c) {
        return contains("-. ", {&c, 1});
      },
      '_');
  std::string member;
  for (const std::string& word : split(name, '_')) {
    const std::string folded = fold(word);
    if (word.empty() || contains(word, problem) || find(word) || folded == "boj" ||
        folded == "main" || folded == "백준")
      continue;
    member += (member.empty() ? "" : " ") + word;
  }
  return member.empty() ? "." : member;
}

class Scanner {
 public:
  Scanner(const fs::path& root, const ScanOptions& options)
      : real_root_(fs::canonical(root)), options_(options) {
    visit(root, {});
  }

  FolderScan take() {
    scan_.members.assign(members_.begin(), members_.end());
    return std::move(scan_);
  }

 private:
  void visit(const fs::path& folder, const Words& names) {
    if (access(folder.c_str(), R_OK | X_OK) != 0) return skip(folder, msg::closed_folder());
    for (const fs::path& path : entries_of(folder)) {
      const std::string name = compose(path.filename().string());
      if (name.starts_with('.') || name == "node_modules" || name == "__pycache__") continue;
      if (++seen_ > most_scanned_files)
        throw UsageError(msg::too_many_files(grouped(most_scanned_files)));
      Words inner = names;
      inner.push_back(name);
      std::error_code error;
      if (fs::is_symlink(path, error) &&
          (fs::is_directory(path, error) || !is_within(fs::canonical(path, error), real_root_))) {
        skip(path, msg::link_not_followed());
      } else if (fs::is_directory(path, error)) {
        visit(path, inner);
      } else {
        consider(path, inner);
      }
    }
  }

  void consider(const fs::path& path, const Words& names) {
    std::error_code ignored;
    const Language* language =
        fs::is_regular_file(path, ignored) ? options_.language_of(path) : nullptr;
    if (language == nullptr) return skip(path, msg::not_a_program());
    const bool folder_is_member = options_.member_level < names.size();
    if (folder_is_member) members_.insert(names[options_.member_level - 1]);

    fs::path named = real_root_.filename();
    for (const std::string& name : names) named /= name;
    const Inference inference = infer_problem(named, options_.find_problem);
    std::string problem = options_.only_problem;
    const bool names_nothing = inference.candidates.empty() && inference.other_site.empty() &&
                               inference.unknown_number.empty();
    if (problem.empty()) {
      if (inference.candidates.size() != 1) return skip(path, why_unclear(inference));
      problem = inference.candidates.front();
    } else if (!names_nothing && std::ranges::count(inference.candidates, problem) == 0) {
      return skip(path,
                  inference.other_site.empty() ? msg::another_problem() : why_unclear(inference));
    }
    const std::string member = folder_is_member ? names[options_.member_level - 1]
                                                : member_in_name(fs::path(names.back()).stem(),
                                                                 problem, options_.find_problem);
    members_.insert(member);
    scan_.solutions.push_back({path, member, problem, language});
  }

  void skip(const fs::path& path, const Text& reason) { scan_.skipped.push_back({path, reason}); }

  fs::path real_root_;
  const ScanOptions& options_;
  FolderScan scan_;
  std::set<std::string> members_;
  std::size_t seen_ = 0;
};

}  // namespace

FolderScan scan_folder(const fs::path& folder, const ScanOptions& options) {
  return Scanner(folder, options).take();
}

}  // namespace puri
