#include <algorithm>

#include "fuzz/fuzz.hpp"
#include "repair/schemata.hpp"

namespace puri::fuzz {

void edit_any_source(std::string_view bytes) {
  const std::string code(bytes.substr(0, 600));
  for (const LanguageSupport* support : language_supports()) {
    const LanguageSupport::Repairing& language = support->repairing;
    if (language.idioms == nullptr) continue;
    const syntax::Tree tree(code, *support->reading.grammar);
    for (edits::Edit& edit :
         edits::edits_of(tree, *language.idioms, {code, "1.5\n", "NO\n", {"1.5"}},
                         [](const auto&) { return true; })) {
      if (language.schemata != nullptr) (void)repair::slot_of(tree, edit, *language.schemata);
      std::ranges::sort(edit.splices);
      std::size_t done = 0;
      for (const auto& [begin, end, text] : edit.splices) {
        require(done <= begin && begin <= end && end <= code.size(),
                "splices are apart, and within the source");
        done = end;
      }
    }
  }
}

}  // namespace puri::fuzz
