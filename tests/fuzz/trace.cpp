#include "fuzz/fuzz.hpp"
#include "languages/c/support.hpp"
#include "languages/java/support.hpp"
#include "languages/javascript/support.hpp"
#include "languages/python/support.hpp"
#include "trace/change_text.hpp"
#include "trace/events.hpp"
#include "trace/uses.hpp"

namespace puri::fuzz {

void replay_any_events(std::string_view bytes) {
  constexpr std::size_t lines = 9;
  trace::State state;
  const trace::Trace run{.printed = "12345", .steps = trace::read_events(bytes, lines, 5).steps};
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    (void)trace::apply_and_describe(state, run, i, 40);
    const std::size_t line = run.steps[i].line;
    require(line >= 1 && line <= lines, "a step is on a line of the source");
  }
}

void mark_any_source(std::string_view bytes) {
  const std::string code(bytes);
  for (const LanguageSupport* support : language_supports()) {
    if (support->recorder == nullptr) continue;
    const syntax::Tree tree(code, *support->reading.grammar);
    (void)trace::uses_of(tree);
    (void)trace::halvings_of(tree);
    std::string made;
    if (support->family == "python") made = python::plan_of(tree);
    if (support->family == "java") made = java::instrument(tree, {}).code;
    if (support->family == "node") made = javascript::instrument(tree, {}).code;
    if (support->family == "c") made = c_language::instrument(tree, {}).code;
    require(made.size() < 1000 * code.size() + 100'000, "splices do not overlap");
  }
}

}  // namespace puri::fuzz
