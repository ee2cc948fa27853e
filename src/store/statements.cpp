#include "store/statements.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "store/texts.hpp"
#include "system/digest.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

std::optional<fs::path> statement_file(const std::string& problem, const std::string& origin) {
  const auto data = data_folder();
  if (!data) return std::nullopt;
  const std::string from = origin.empty() ? "" : "-from-" + digest({origin}).substr(0, 12);
  return *data / "statements" / (problem + from + ".md");
}

}  // namespace

std::string pasted_statement(const std::string& problem, const std::string& origin) {
  const auto file = statement_file(problem, origin);
  return file ? with_line_feeds(as_utf8(try_read(*file).value_or(""))) : "";
}

fs::path keep_statement(const std::string& problem, const std::string& origin,
                        const std::string& text) {
  const auto file = statement_file(problem, origin);
  if (!file) throw SystemError(msg::nowhere_to_keep());
  std::error_code ignored;
  fs::create_directories(file->parent_path(), ignored);
  if (const std::string old = try_read(*file).value_or(""); !old.empty() && old != text)
    replace_file(file->string() + "." + digest({old}).substr(0, 8), old);
  replace_file(*file, text);
  return *file;
}

}  // namespace puri
