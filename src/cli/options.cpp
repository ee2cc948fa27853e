#include "cli/options.hpp"

#include <cerrno>

#include "base/error.hpp"
#include "cli/texts.hpp"
#include "system/folders.hpp"

namespace puri {

void apply_include(const Arguments& arguments, PackProblem& problem) {
  if (arguments.has("include")) add_headers(problem, existing_folder(*arguments.value("include")));
}

fs::path existing_folder(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) throw UsageError(msg::not_a_folder(shown(folder)));
  return fs::canonical(folder);
}

std::optional<std::size_t> cases_option(const Arguments& arguments) {
  return arguments.number("cases", 1, 100'000);
}

fs::path file_option(const Arguments& arguments, const std::string& option) {
  if (!arguments.has(option)) return {};
  require_readable(*arguments.value(option));
  return fs::absolute(*arguments.value(option));
}

std::string input_file_option(const Arguments& arguments) {
  std::string name = arguments.value("as-file").value_or("");
  if (!name.empty() && !is_plain_relative(name)) throw UsageError(msg::bad_as_file());
  return name;
}

std::optional<fs::path> output_path(const Arguments& arguments, const std::string& option,
                                    const fs::path& own_file) {
  const auto path = arguments.value(option);
  if (!path || path == "-") return path;
  std::error_code ignored;
  if (fs::equivalent(*path, own_file == "-" ? "/dev/stdin" : own_file, ignored)) {
    throw UsageError(msg::would_overwrite(option, shown(*path)));
  }
  const bool is_folder = fs::is_directory(*path, ignored);
  if (is_folder || !fs::is_directory(fs::absolute(*path).parent_path(), ignored)) {
    throw UsageError(msg::bad_output(shown(*path), describe_errno(is_folder ? EISDIR : ENOENT)));
  }
  return path;
}

}  // namespace puri
