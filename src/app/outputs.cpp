#include "app/outputs.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>

#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

bool is_program(const Session& session, const fs::path& file) {
  if (looks_like_program(file)) return true;
  try {
    if (language_of_file(session.toolbox().languages(), file) != nullptr) return true;
    std::array<char, 4> start{};
    open_source(file).read(start);
    const std::string_view magic(start.data(), start.size());
    return magic.starts_with("#!") || magic == "\177ELF";
  } catch (const UsageError&) {  // damaged settings, or a file that cannot be read
    return false;
  }
}

bool is_stored(const fs::path& real) {
  return std::ranges::any_of(std::array{config_folder(), data_folder()}, [&](const auto& folder) {
    std::error_code ignored;
    return folder && is_within(real, fs::weakly_canonical(*folder, ignored));
  });
}

// By its extension, or else by how puri begins such a file. An empty one has nothing to lose.
bool is_of_kind(const std::string& option, const fs::path& file) {
  struct FileKind {
    std::string_view extensions;
    Words openings;
  };
  const std::map<std::string, FileKind> kinds{
      {"html", {".html .htm", {"<!doctype html>"}}},
      {"csv", {".csv", {"\xEF\xBB\xBF\"Member\",", "\xEF\xBB\xBF\"멤버\","}}},
      {"patch", {".patch .diff", {"--- a/", "--- \"a/"}}}};
  const FileKind& kind = kinds.at(option);
  if (is_one_of(fold(file.extension().string()), kind.extensions)) return true;
  std::array<char, 32> space{};
  const std::string_view start(space.data(), open_source(file).read(space));
  return start.empty() || std::ranges::any_of(kind.openings, [&](const std::string& opening) {
           return start.starts_with(opening);
         });
}

}  // namespace

void require_safe_output(const Session& session, const std::string& option, const fs::path& output,
                         const std::vector<fs::path>& inputs) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(output, ignored);
  if (is_folder || !fs::is_directory(fs::absolute(output).parent_path(), ignored))
    throw UsageError(msg::bad_output(shown(output), describe_errno(is_folder ? EISDIR : ENOENT)));
  if (!fs::is_regular_file(output, ignored)) return;

  // A link is written through, so both of its names count.
  const fs::path real = fs::canonical(output);
  if (is_program(session, output) || is_program(session, real))
    throw UsageError(msg::would_overwrite_program(option, shown(output)));
  const auto is_same = [&](const fs::path& input) {
    return fs::equivalent(output, input == "-" ? "/dev/stdin" : input, ignored);
  };
  if (std::ranges::any_of(inputs, is_same) || is_stored(real) ||
      is_part_of_problem(fs::absolute(output)) || is_part_of_problem(real))
    throw UsageError(msg::would_overwrite(option, shown(output)));
  if (!is_of_kind(option, real))
    throw UsageError(msg::would_overwrite_other_kind(option, shown(output)));
}

}  // namespace puri
