#include <set>

#include "base/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "inputs/format/input_format.hpp"
#include "inputs/format/propose.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/imports/imports.hpp"
#include "views/terminal/views.hpp"

namespace puri::fuzz {
namespace {

bool is_exact(const InputFormat& format, const std::string& input) {
  try {
    return format.exact(input) == input;
  } catch (const BadInput&) {
    return false;
  }
}

void check_imported(const Imported& problem) {
  require(problem.id.empty() || is_plain_id(problem.id), "an id is only a name");
  require(is_utf8(problem.parts.title) && !contains(problem.parts.title, "\x1B"),
          "a title is safe to print");
  require(problem.parts.samples.size() <= most_samples, "the samples are within their limit");
}

}  // namespace

// An input for the format may follow it, after an `@`.
void use_format(std::string_view bytes) {
  const std::size_t end = std::min(bytes.find('@'), bytes.size());
  try {
    const InputFormat format(as_utf8(bytes.substr(0, end)));
    const auto made = format.make({inputs::CaseRequest::Frame::small, 3, bytes.size()});
    if (made && made->text.size() < 1000) {
      require(is_exact(format, made->text), "what a format makes has the format");
      const std::vector<Candidate> candidates = format.simplify(made->text);
      for (std::size_t i = 0; i < candidates.size(); i += 1 + candidates.size() / 8) {
        const auto simpler = candidates[i]();
        require(!simpler || is_exact(format, *simpler), "so has what it shrinks to");
      }
    }
    if (end < bytes.size())
      require(is_exact(format, format.exact(bytes.substr(end + 1))), "cleaning gives the format");
  } catch (const BadInput& fault) {
    require_safe_to_print(fault.text.en + fault.excerpt.after);
  }
}

void read_sample_names(std::string_view bytes) {
  try {
    std::set<std::string> used;
    for (const auto& [input, answer] : pair_samples(split(bytes, '\n'))) {
      require(used.insert(input).second && (answer.empty() || used.insert(answer).second),
              "a file has one use");
    }
  } catch (const UsageError&) {  // two names clash
  }
}

void propose_for_sample(std::string_view bytes) {
  const std::string sample = with_line_feeds(as_utf8(bytes));
  if (const auto format = propose_format({sample})) (void)InputFormat(*format).exact(sample);
}

void read_companion(std::string_view bytes) {
  try {
    check_imported(read_companion_json(bytes));
  } catch (const UsageError&) {  // it is no problem
  }
}

void read_readme(std::string_view bytes) {
  check_imported(read_hub_readme(as_utf8(bytes), std::nullopt));
}

void read_stated_rules(std::string_view bytes) {
  const ProblemParts parts = read_statement(as_utf8(bytes), std::nullopt);
  Words inputs;
  for (const doc::Sample& sample : parts.samples) inputs.push_back(sample.input);
  require(!contains(markdown_text(as_utf8(bytes), {}), "\x1B"),
          "a statement cannot steer a terminal");
  const auto text = format_from_statement(parts.statement, inputs, parts.parameters);
  if (!text) return;
  const InputFormat format(*text, parts.parameters);
  for (const std::string& input : inputs) (void)format.exact(input);
}

}  // namespace puri::fuzz
