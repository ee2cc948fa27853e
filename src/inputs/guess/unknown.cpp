#include "inputs/guess/unknown.hpp"

#include <memory>

#include "inputs/guess/edits.hpp"

namespace puri {

std::vector<Candidate> simplify_unknown(const std::string& input) {
  struct Study {
    std::string input;
    Lines lines;
    Layout layout;
  };
  const auto study = std::make_shared<Study>(Study{input, tokenise(input)});
  study->layout = learn_layout(study->lines);

  std::vector<Edit> edits;
  add_counted_drops(study->lines, study->layout, edits);
  add_id_edits(study->lines, study->layout, edits);
  add_parent_drops(study->lines, study->layout, edits);
  add_plain_drops(study->lines, edits);
  add_plainer_values(study->lines, edits);

  std::vector<Candidate> candidates;
  candidates.reserve(edits.size());
  for (Edit& edit : edits) {
    candidates.emplace_back([study, edit = std::move(edit)]() -> std::optional<std::string> {
      Lines lines = study->lines;
      edit(lines);
      std::string text = assemble(lines);
      // Always going down is what makes shrinking end.
      if (!is_simpler(text, study->input)) return std::nullopt;
      return text;
    });
  }
  return candidates;
}

}  // namespace puri
