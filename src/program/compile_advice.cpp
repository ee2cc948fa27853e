#include "program/compile_advice.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "program/blame.hpp"
#include "program/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// Another standard of C or C++ that takes the source. Null if there is none.
const Language* other_standard(const Toolbox& toolbox, const SourceFile& source,
                               const RunContext& context) {
  std::vector<const Language*> others;
  for (const Language& language : toolbox.languages()) {
    if (language.family == Family::c && language.name != source.language.name)
      others.push_back(&language);
  }
  const auto takes_it = [&](std::size_t i, const Stop& stop) {
    SourceFile copy = source;
    copy.language = *others[i];
    try {
      return !build(toolbox, copy, Variant::syntax_only, context.stopping_on(stop)).error;
    } catch (const SystemError&) {  // that compiler is missing
      return false;
    }
  };
  const auto found = find_first(0, others.size(), context.jobs, context.stop, takes_it);
  return found ? others[*found] : nullptr;
}

}  // namespace

Findings advice_on_refusal(const Toolbox& toolbox, const Program& program,
                           const RunContext& context) {
  const SourceFile& source = program.source;
  const std::string& message = program.error.value();
  if (source.habits.pasted_character) return {*source.habits.pasted_character};
  if (const Text library = missing_library(message); !library.empty())
    return {Finding::note("missing-library", library)};
  // No standard brings a missing header or function.
  if (source.language.family != Family::c || !contains(message, " error: ") ||
      contains(message, "fatal error") || contains(message, "ld returned"))
    return {};
  const Language* other = other_standard(toolbox, source, context);
  if (other == nullptr) return {};
  return {Finding::note("other-standard",
                        msg::other_standard(printable(other->label), printable(other->name)))};
}

}  // namespace puri
