// libFuzzer's entry. PURI_FUZZ names the target: a problem, or one of those below.

#include <map>

#include "fuzz/fuzz.hpp"

namespace puri::fuzz {
namespace {

using Target = std::function<void(std::string_view)>;

Target chosen_target() {
  std::map<std::string, Target> targets{
      {"path", infer_from_path},        {"java", prepare_java},
      {"shrinker", simplify_any_text},  {"format", use_format},
      {"names", read_sample_names},     {"proposal", propose_for_sample},
      {"companion", read_companion},    {"readme", read_readme},
      {"statement", read_stated_rules}, {"edits", edit_any_source},
      {"marks", mark_any_source},       {"events", replay_any_events},
      {"lesson", read_lesson},          {"narration", show_narration},
      {"function", use_function},       {"run", read_run},
      {"request", screen_request}};
  for (const Engine& engine : engines())
    targets[engine.names[1]] = std::bind_front(read_input, engine);
  const char* name = std::getenv("PURI_FUZZ");
  require(name != nullptr && targets.contains(name), "PURI_FUZZ names a target");
  return targets[name];
}

}  // namespace
}  // namespace puri::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto target = puri::fuzz::chosen_target();
  target({data, size});
  return 0;
}
