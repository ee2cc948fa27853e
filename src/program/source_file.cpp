#include "program/source_file.hpp"

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "program/language_support.hpp"
#include "program/texts.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

// Only programs' files, and only from the source's own folder, since the compiler's text would show
// any other file to whoever wrote the source.
void add_own_headers(const fs::path& from, const std::string& code, SourceFile& source) {
  constexpr std::size_t most_headers = 100;
  std::error_code error;
  const fs::path folder = fs::canonical(fs::absolute(source.path).parent_path(), error);
  const auto& reading = source.language.support->reading;
  for (const std::string& included : reading.included_files(tokens_of(code, *reading.grammar))) {
    const fs::path name = (from / included).lexically_normal();
    const fs::path file = fs::canonical(folder / name, error);
    if (error || !is_plain_relative(name) || !is_within(file, folder) ||
        !looks_like_program(file) || !fs::is_regular_file(file, error) ||
        source.headers.contains(name) || source.headers.size() == most_headers)
      continue;
    const std::string& header = source.headers[name] = as_utf8(read_file(file, largest_header));
    add_own_headers(name.parent_path(), header, source);
  }
}

}  // namespace

Finding note_of_class_name(const std::string& name, const std::string& wanted) {
  return Finding::note(ids::class_name, msg::rename_class(printable(name), wanted));
}

syntax::Tokens tokens_of(const SourceFile& source) {
  return tokens_of(source.own_code(), *source.language.support->reading.grammar);
}

SourceFile prepare_source(const fs::path& path, const Language& language, std::string_view saved) {
  SourceFile source{path, language, as_utf8(saved)};
  source.saved = saved;
  const syntax::Tokens tokens = tokens_of(source);
  source.habits = habits_of(tokens, language);
  if (const auto prepare = language.support->reading.prepare) prepare(source, tokens);
  return source;
}

SourceFile read_source(const fs::path& path, const Language& language,
                       const std::optional<std::string>& saved) {
  SourceFile source =
      prepare_source(path, language, saved ? *saved : read_file(path, largest_source));
  if (language.support->reading.included_files != nullptr) add_own_headers("", source.code, source);
  for (const auto& [name, content] : source.headers)
    source.notes.push_back(Finding::note(ids::own_header, msg::own_header(shown(name))));
  return source;
}

}  // namespace puri
