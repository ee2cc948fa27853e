#include "problems/imports/examples.hpp"

#include "base/json.hpp"
#include "base/unicode.hpp"
#include "problems/imports/imports.hpp"

namespace puri {
namespace {

enum class Label { none, input, output, other };

struct Labelled {
  Label label = Label::none;
  /// What follows it on its own line.
  std::string_view rest;
};

// "예제 입력 1", "입력 #2", "Sample Output" and "입력: …". A bare "입력" heads the input's rules.
Labelled label_of(std::string_view line) {
  constexpr std::size_t longest_label = 40;
  const std::size_t colon = std::min(line.find(':'), line.size());
  if (colon > longest_label) return {};
  std::string name = replace_all(fold(line.substr(0, colon)), "복사", "");
  const bool is_marked =
      colon < line.size() || name.find_first_of("123456789") != std::string::npos;
  std::erase_if(name, [](char letter) { return contains("#*-[] \t0123456789", {&letter, 1}); });
  const std::string_view rest = trim(line.substr(std::min(colon + 1, line.size())));
  if (is_one_of(name, "예제입력 입력예 입력예시 sampleinput exampleinput") ||
      (is_marked && is_one_of(name, "입력 input")))
    return {Label::input, rest};
  if (is_one_of(name, "예제출력 출력예 출력예시 sampleoutput exampleoutput") ||
      (is_marked && is_one_of(name, "출력 output")))
    return {Label::output, rest};
  const bool is_heading = is_one_of(
      name,
      "예제 설명 힌트 노트 출처 제한 제한사항 입출력예 입출력예설명 알고리즘분류 해설보러가기 "
      "example explanation note notes constraints");
  return {is_heading || line.starts_with("> ") || line.starts_with("※") ? Label::other
                                                                        : Label::none};
}

// A block ends at the next label. An output also ends at an empty line, since prose may follow it.
std::vector<doc::Sample> labelled_blocks(std::string_view text) {
  std::vector<doc::Sample> blocks;
  Label open = Label::none;
  for (const std::string& line : split(text, '\n')) {
    const auto [label, rest] = label_of(trim(line));
    if (label == Label::input) blocks.emplace_back();
    if (label != Label::none) open = blocks.empty() ? Label::none : label;
    if (open != Label::input && open != Label::output) continue;
    std::string& block = open == Label::input ? blocks.back().input : blocks.back().output;
    const std::string_view own = label == Label::none ? std::string_view(line) : rest;
    if (trim(own).empty() && !block.empty() && open == Label::output) open = Label::none;
    if (!own.starts_with("```") && (!trim(own).empty() || !block.empty()))
      block.append(own) += '\n';
  }
  std::erase_if(blocks, [](const doc::Sample& block) { return block.output.empty(); });
  blocks.resize(std::min(blocks.size(), most_samples));
  for (doc::Sample& block : blocks)
    block = {as_whole_lines(std::string(trim_end(block.input))),
             as_whole_lines(std::string(trim_end(block.output)))};
  return blocks;
}

// `nums = [1, 2], k = 3` without its names.
std::string without_names(std::string arguments, const Words& parameters) {
  for (const std::string& name : parameters) {
    for (const std::string& before : {std::string("["), std::string(", ")})
      arguments = replace_all(arguments, before + name + " = ", before);
  }
  return arguments;
}

}  // namespace

Examples examples_in(const HtmlText& statement, const std::optional<Words>& parameters) {
  Examples tabled = examples_in_tables(
      statement.tables.empty() ? tables_in(statement.text) : statement.tables, parameters);
  if (!tabled.samples.empty()) return tabled;
  std::vector<doc::Sample> blocks = labelled_blocks(statement.text);
  if (!parameters) return {std::move(blocks)};
  Examples calls;
  for (const auto& [input, output] : blocks) {
    const auto arguments = parse_json(without_names("[" + input + "]", *parameters));
    const auto result = parse_json(output);
    if (arguments && result && arguments->size() == parameters->size())
      calls.samples.push_back({dump(*arguments) + "\n", dump(*result) + "\n"});
  }
  if (!calls.samples.empty()) calls.parameters = parameters;
  return calls;
}

}  // namespace puri
