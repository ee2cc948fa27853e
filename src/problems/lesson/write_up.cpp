#include "problems/lesson/write_up.hpp"

#include "problems/lesson/entry.hpp"

namespace puri::lesson {

WriteUp read_write_up(std::string_view text) {
  const toml::table table = parse_file(text);
  const Entry top(table, {"title", "technique", "next", "story", "input", "output", "bounds",
                          "hints", "idea", "proof", "cost", "stages", "edge_cases", "mistakes"});
  const auto if_any = [&](const char* key) { return top.has(key) ? top.text(key) : Text(); };
  WriteUp write_up{top.text("title"), if_any("technique"), top.text("story"),
                   if_any("input"),   if_any("output"),    if_any("bounds")};
  write_up.lesson = {.hints = top.texts("hints"),
                     .next = top.words("next"),
                     .idea = if_any("idea"),
                     .proof = if_any("proof"),
                     .cost = if_any("cost")};
  for (const Entry& stage : top.entries("stages", {"title", "en", "ko"}))
    write_up.lesson.stages.push_back({stage.text("title"), stage.text()});
  for (const Entry& edge : top.entries("edge_cases", {"case", "en", "ko"}))
    write_up.edge_cases.emplace_back(edge.word("case"), edge.text());
  for (const Entry& mistake : top.entries("mistakes", {"id", "en", "ko"}))
    write_up.mistakes[mistake.word("id")] = mistake.text();
  return write_up;
}

}  // namespace puri::lesson
