#include "problems/pack/kept_problems.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "system/digest.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

// 0 if there is none.
std::size_t last_copy_number(const fs::path& copies) {
  std::size_t last = 0;
  for (const fs::path& copy : entries_of(copies))
    last = std::max<std::size_t>(last, std::strtoul(copy.filename().c_str(), nullptr, 10));
  return last;
}

bool has_every_line(const fs::path& new_file, const fs::path& old_file) {
  const Words lines = split(try_read(new_file).value_or(""), '\n');
  return std::ranges::all_of(split(try_read(old_file).value_or(""), '\n'), [&](const auto& line) {
    return line == "{}" || std::ranges::count(lines, line) > 0;
  });
}

}  // namespace

std::optional<fs::path> last_kept_problem(const fs::path& problems, const std::string& id) {
  const fs::path copies = problems / ".kept" / id;
  const std::size_t last = last_copy_number(copies);
  return last > 0 ? std::optional(copies / std::to_string(last)) : std::nullopt;
}

fs::path place_to_keep_problem(const fs::path& problems, const std::string& id) {
  const fs::path copies = problems / ".kept" / id;
  fs::create_directories(copies);
  return copies / std::to_string(last_copy_number(copies) + 1);
}

bool would_lose_something(const fs::path& old_folder, const fs::path& new_folder) {
  if (fs::is_symlink(old_folder)) return true;
  return std::any_of(fs::recursive_directory_iterator(old_folder), {}, [&](const auto& entry) {
    if (!entry.is_regular_file()) return false;
    const fs::path name = entry.path().lexically_relative(old_folder);
    // More keys may have come.
    if (name == "metadata.yaml") return !has_every_line(new_folder / name, entry);
    return digest_of_file(entry, SIZE_MAX) != digest_of_file(new_folder / name, SIZE_MAX);
  });
}

}  // namespace puri
