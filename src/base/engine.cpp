#include "base/engine.hpp"

#include <algorithm>

namespace puri {

std::optional<Engine> find_engine(const std::vector<Engine>& among, std::string_view name) {
  std::string key = fold(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '(' || c == ')'; });
  key.erase(0, key.find_first_not_of('0'));
  for (const Engine& engine : among) {
    if (std::ranges::find(engine.names, key) != engine.names.end()) return engine;
  }
  return std::nullopt;
}

std::string solve_source(const Engine& engine, Source source, ReaderOptions options) {
  Reader reader(std::move(source), std::move(options));
  std::string answer = engine.solve(reader);
  reader.finish();
  return answer;
}

std::string solve_text(const Engine& engine, std::string_view input, ReaderOptions options) {
  return solve_source(engine, source_of(input), std::move(options));
}

bool is_valid(const Engine& engine, std::string_view input) {
  try {
    solve_text(engine, input, {.strict = true});
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace puri
