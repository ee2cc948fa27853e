#include "fuzz/fuzz.hpp"
#include "trace/events.hpp"
#include "trace/marker.hpp"
#include "trace/python_plan.hpp"
#include "trace/telling.hpp"
#include "trace/uses.hpp"

namespace puri::fuzz {

void replay_any_events(std::string_view bytes) {
  constexpr std::size_t lines = 9;
  trace::State state;
  const trace::Trace run{.printed = "12345", .steps = trace::read_events(bytes, lines, 5).steps};
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    (void)trace::apply_and_tell(state, run, i, 40);
    const std::size_t line = run.steps[i].line;
    require(line >= 1 && line <= lines, "a step is on a line of the source");
  }
}

void mark_any_source(std::string_view bytes) {
  using syntax::Dialect;
  const std::string code(bytes);
  for (const auto dialect : {Dialect::python, Dialect::c, Dialect::cpp, Dialect::java}) {
    const syntax::Tree tree(code, dialect);
    (void)trace::uses_of(tree);
    (void)trace::halvings_of(tree);
    const std::string made = dialect == Dialect::python ? trace::python_plan(tree)
                             : dialect == Dialect::java ? trace::mark_java(tree, {}).code
                                                        : trace::mark_native(tree, {}).code;
    require(made.size() < 1000 * code.size() + 100'000, "splices do not overlap");
  }
}

}  // namespace puri::fuzz
