#include "problems/solution.hpp"

#include "base/strings.hpp"

namespace puri {
namespace {

std::vector<doc::CodeLine> lines_of(std::string_view code, const std::string& comment) {
  std::vector<doc::CodeLine> lines;
  std::string tag;
  for (std::string line : split(code, '\n')) {
    if (!lines.empty() && trim(line).starts_with(comment + "ko: ")) {
      lines.back().text.ko = line.erase(line.find("ko: "), 4);
      continue;
    }
    if (line.empty()) tag.clear();
    if (trim(line).starts_with(comment + "[") && contains(line, "]")) {
      const std::size_t open = line.find('[');
      tag = line.substr(open + 1, line.find(']') - open - 1);
      line.erase(open, tag.size() + 3);
    }
    lines.push_back({line, tag});
  }
  return lines;
}

}  // namespace

std::vector<doc::Listing> model_solutions(EmbeddedFiles files) {
  std::vector<doc::Listing> listings;
  listings.reserve(solution_files.size());
  for (const SolutionFile& file : solution_files)
    listings.push_back(listing_of(file, find_file(files, file.path).value()));
  return listings;
}

doc::Listing listing_of(const SolutionFile& file, std::string_view code) {
  return {std::string(file.language), std::string(file.label),
          lines_of(code, file.language == "python" ? "# " : "// ")};
}

}  // namespace puri
