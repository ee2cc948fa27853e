#include "app/scan_folder.hpp"

#include <algorithm>
#include <set>

#include "app/members.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "system/folders.hpp"
#include "views/study_texts.hpp"

namespace puri {
namespace {

// A program in any language, but no header.
bool is_solution_name(const fs::path& file) {
  return looks_like_program(file) && !file.extension().string().starts_with(".h");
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
    if (!can_list(folder)) return skip(folder, msg::closed_folder());
    for (const fs::path& path : entries_of(folder)) {
      const std::string name = readable_name(path.filename());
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
        if (inner.size() == options_.member_level) members_.insert(name);
        visit(path, inner);
      } else {
        consider(path, inner);
      }
    }
  }

  // A member's name says nothing of the problem, unless the folder is no person's at all.
  [[nodiscard]] Inference infer(const fs::path& file, const Words& names) const {
    const auto infer_without = [&](std::size_t left_out) {
      fs::path path = real_root_.filename();
      for (std::size_t i = 0; i < names.size(); ++i) path /= i == left_out ? "" : names[i];
      return infer_problem(path, options_.find_problem, [&] { return options_.form_of(file); });
    };
    Inference whole = infer_without(names.size());
    if (options_.member_level >= names.size()) return whole;
    const std::string& member = names[options_.member_level - 1];
    const bool is_hub_folder = member.find_first_of("0123456789") == 0 && contains(member, ".");
    const bool is_person = !member_in_name(member, "", options_.find_problem).empty() &&
                           !names_other_site(member) && !is_hub_folder;
    return is_person ? infer_without(options_.member_level - 1) : whole;
  }

  [[nodiscard]] std::string member_of(const Words& names, const std::string& problem) const {
    if (options_.member_level < names.size()) return names[options_.member_level - 1];
    const std::string name =
        member_in_name(fs::path(names.back()).stem(), problem, options_.find_problem);
    return name.empty() ? "." : name;
  }

  void consider(const fs::path& path, const Words& names) {
    std::error_code ignored;
    const Language* language =
        fs::is_regular_file(path, ignored) ? options_.language_of(path) : nullptr;
    if (language == nullptr && !is_solution_name(path)) return skip(path, msg::not_a_program());

    const Inference inference = infer(path, names);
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
    const std::string member = member_of(names, problem);
    members_.insert(member);
    if (language == nullptr)
      return scan_.skipped.push_back({path, msg::not_a_program(), member, problem});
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
