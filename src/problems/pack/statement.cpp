#include "problems/pack/statement.hpp"

#include "base/unicode.hpp"
#include "problems/pack/texts.hpp"
#include "problems/texts.hpp"

namespace puri {
namespace {

std::vector<doc::Section> sections_of(const ProblemFiles& files) {
  if (const auto& write_up = files.write_up) {
    return {{msg::problem_heading(), write_up->story},
            {msg::input_heading(), write_up->input},
            {msg::output_heading(), write_up->output},
            {msg::bounds_heading(), write_up->bounds}};
  }
  const Text story = files.description.empty() ? join({msg::no_statement(), files.link}, " ")
                                               : content_of(files.description);
  std::vector<doc::Section> sections{{msg::problem_heading(), story}};
  if (!files.format.empty()) sections.push_back({msg::format_heading(), files.format});
  return sections;
}

doc::Facts facts_of(const ProblemFiles& files) {
  doc::Facts facts;
  if (files.write_up && !files.write_up->technique.empty())
    facts.push_back({msg::technique_label(), files.write_up->technique});
  const int time_ms = files.limits.time_ms;
  const int memory_mb = files.limits.memory_mb;
  Text limits = files.write_up && time_ms % 1000 == 0
                    ? msg::time_and_memory(time_ms / 1000, memory_mb)
                    : msg::milliseconds_and_memory(grouped(time_ms), memory_mb);
  if (!files.states_time && !files.states_memory) {
    limits = msg::limits_assumed(limits);
  } else if (!files.states_time || !files.states_memory) {
    limits = files.states_time ? msg::memory_assumed(limits) : msg::time_assumed(limits);
  }
  facts.push_back({msg::limits_label(), limits});
  if (files.unpacked) return facts;
  facts.push_back(
      {msg::parts_label(), msg::parts(files.references.size(), files.fixed.size(),
                                      files.generators.size() + files.single_generators.size())});
  facts.push_back({msg::folder_label(), shown(files.folder)});
  return facts;
}

}  // namespace

std::string content_of(const fs::path& file) {
  return with_line_feeds(as_utf8(try_read(file).value_or("")));
}

doc::Sample sample_of(const FixedCase& test) {
  return {content_of(test.file), content_of(test.answer)};
}

doc::Statement statement_of(const ProblemFiles& files) {
  doc::Statement statement{facts_of(files), sections_of(files)};
  for (const FixedCase& test : files.fixed) {
    const bool is_shown = &test == files.fixed.data() || (files.write_up && is_sample(test));
    if (is_shown && !test.answer.empty()) statement.samples.push_back(sample_of(test));
  }
  return statement;
}

}  // namespace puri
