#include <algorithm>

#include "fuzz/fuzz.hpp"
#include "mend/schemata.hpp"

namespace puri::fuzz {

void edit_any_source(std::string_view bytes) {
  const std::string code(bytes.substr(0, 600));
  for (const auto dialect :
       {syntax::Dialect::python, syntax::Dialect::cpp, syntax::Dialect::java}) {
    const syntax::Tree tree(code, dialect);
    for (edits::Edit& edit : edits::edits_of(tree, {code, "1.5\n", "NO\n", {"1.5"}},
                                             [](const auto&) { return true; })) {
      (void)mend::slot_of(tree, edit);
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
