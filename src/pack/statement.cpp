#include "pack/statement.hpp"

#include "base/unicode.hpp"
#include "pack/texts.hpp"
#include "problem/texts.hpp"

namespace puri {

doc::Statement statement_of(const ProblemFiles& files) {
  const auto content = [](const fs::path& file) { return as_utf8(try_read(file).value_or("")); };
  const Text story = files.description.empty() ? join({msg::no_statement(), files.link}, " ")
                                               : content(files.description);
  doc::Statement statement{
      {{msg::limits_label(),
        msg::milliseconds_and_memory(grouped(files.limits.time_ms), files.limits.memory_mb)},
       {msg::parts_label(), msg::parts(files.references.size(), files.fixed.size(),
                                       files.generators.size() + files.single_generators.size())},
       {msg::folder_label(), shown(files.folder)}},
      {{msg::problem_heading(), story}}};
  if (!files.format.empty()) statement.sections.push_back({msg::format_heading(), files.format});
  if (!files.fixed.empty() && !files.fixed.front().answer.empty())
    statement.sample = {content(files.fixed.front().file), content(files.fixed.front().answer)};
  return statement;
}

}  // namespace puri
