#include "problems/lesson/narration.hpp"

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "problems/lesson/entry.hpp"
#include "problems/lesson/narrated.hpp"
#include "problems/lesson/texts.hpp"
#include "program/build.hpp"

namespace puri::lesson {

EmbeddedFiles narrator_files();

namespace {

// The captions are mostly expressions in Python, so it is the narrator that makes sense of them.
Json json_of(const toml::node& node) {
  if (const toml::table* table = node.as_table()) {
    Json object = Json::object();
    for (const auto& [key, value] : *table) object[std::string(key.str())] = json_of(value);
    return object;
  }
  if (const toml::array* array = node.as_array()) {
    Json list = Json::array();
    for (const toml::node& item : *array) list.push_back(json_of(item));
    return list;
  }
  if (node.is_boolean()) return node.value_or(false);
  if (node.is_integer()) return node.value_or(std::int64_t{0});
  return node.value_or(std::string());
}

// Throws UsageError unless the script `main` ends well.
Outcome run_narrator(const Toolbox& toolbox, const std::string& main, const Script& script,
                     ScratchFiles files, const std::string& input, const RunContext& context) {
  const std::string captions = dump(json_of(parse_file(script.captions)));
  files.insert({{"solution.py", script.solution}, {"captions.json", captions}});
  for (const auto& [name, content] : narrator_files()) files.emplace(name, content);
  const Language& python = *language_named(toolbox.languages(), "python");
  const Program narrator = build(toolbox, prepare_source(main, python, files.at(main)),
                                 Variant::usual, {.stop = context.stop});
  if (narrator.error) throw SystemError(printable_lines(*narrator.error));

  Launch launch = narrator.launch(
      {.time_ms = 30'000, .memory_mb = 2048, .time_allowance = false, .memory_allowance = false});
  launch.environment.insert(launch.environment.end(), {"PYTHONPATH=.", "PYTHONHASHSEED=0"});
  launch.limits.data_bytes = 16 << 20;
  context.progress({Phase::tracing});
  Outcome outcome = toolbox.run(launch, input, context.stop, files);
  if (outcome.exceeded != Exceeded::nothing || outcome.data_cut)
    throw UsageError(msg::narrating_passed_a_limit());
  if (!outcome.clean()) {
    const Words lines = split(trim(outcome.errors), '\n');
    throw UsageError(lines.empty() ? msg::narration_unreadable()
                                   : printable(shortened(lines.back(), 300)));
  }
  return outcome;
}

}  // namespace

doc::Explanation narrate(const Toolbox& toolbox, const Script& script, const std::string& input,
                         const RunContext& context) {
  const Outcome outcome = run_narrator(toolbox, "narrator.py", script, {}, input, context);
  doc::Explanation explanation = explanation_in(outcome.data);
  explanation.answer = printable_lines(trim_end(outcome.output));
  return explanation;
}

std::vector<doc::Checkpoints> follow(const Toolbox& toolbox, const Script& script,
                                     const Words& inputs, const RunContext& context) {
  if (!parse_file(script.captions).contains("checkpoints")) return {};
  Words names;
  for (std::size_t i = 0; i < inputs.size(); ++i) names.push_back(std::to_string(i) + ".in");
  const std::string request = dump(Json{{"inputs", names},
                                        {"most_checkpoints", doc::most_checkpoints},
                                        {"most_cells", doc::most_cells_in_state}});
  ScratchFiles files{{"request.json", request}};
  for (std::size_t i = 0; i < inputs.size(); ++i) files.emplace(names[i], inputs[i]);
  const Outcome outcome = run_narrator(toolbox, "checkpoints.py", script, files, "", context);
  return checkpoints_in(outcome.data, inputs.size());
}

}  // namespace puri::lesson
