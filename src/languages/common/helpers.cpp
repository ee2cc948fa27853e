#include "languages/common/helpers.hpp"

#include "system/digest.hpp"

namespace puri {

std::string language_file(std::string_view path) {
  return std::string(find_file(language_files(), path).value());
}

Helpers helpers_in(const std::string& folder) {
  Helpers helpers;
  for (const auto& [path, content] : language_files()) {
    if (path.starts_with(folder + "/")) helpers.emplace(path.substr(folder.size() + 1), content);
  }
  return helpers;
}

CacheEntry written_helpers(const Toolbox& toolbox, const Helpers& helpers, const Stop& stop) {
  std::vector<std::string_view> parts{"helpers"};
  for (const auto& [name, code] : helpers) parts.insert(parts.end(), {name, code});
  return toolbox.cache().obtain(digest(parts), stop, [&](const fs::path& folder) {
    for (const auto& [name, code] : helpers) write_file(folder / name, code);
  });
}

}  // namespace puri
