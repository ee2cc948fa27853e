#include "problem/solution.hpp"

#include "base/strings.hpp"

namespace puri {

std::vector<doc::CodeLine> model_solution(const Problem& problem, const SolutionFile& file,
                                          Locale locale) {
  const std::string comment = file.language == "python" ? "# " : "// ";
  std::vector<doc::CodeLine> lines;
  std::string tag;
  for (std::string line : split(find_file(problem.files, file.path).value(), '\n')) {
    if (trim(line).starts_with(comment + "ko: ")) {
      if (locale == Locale::ko) lines.back().text = line.erase(line.find("ko: "), 4);
      continue;
    }
    if (line.empty()) tag.clear();
    if (trim(line).starts_with(comment + "[")) {
      const std::size_t open = line.find('[');
      tag = line.substr(open + 1, line.find(']') - open - 1);
      line.erase(open, tag.size() + 3);
    }
    lines.push_back({line, tag});
  }
  return lines;
}

}  // namespace puri
