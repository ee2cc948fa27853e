#include <array>
#include <span>

#include "languages/c/support.hpp"
#include "languages/common/helpers.hpp"
#include "languages/java/support.hpp"
#include "languages/javascript/support.hpp"
#include "languages/others/support.hpp"
#include "languages/python/support.hpp"

namespace puri {

std::span<const LanguageSupport* const> language_supports() {
  static constexpr std::array all{
      &c_language::cpp_support, &c_language::c_support, &python::support, &java::support,
      &javascript::support,     &others::rust,          &others::go,      &others::kotlin,
      &others::unknown};
  return all;
}

std::string built_in_languages() {
  std::string tables;
  // In the order in which `puri doctor` shows them.
  for (const std::string folder : {"c", "python", "java", "javascript", "others"})
    tables += language_file(folder + "/languages.toml");
  return tables;
}

}  // namespace puri
