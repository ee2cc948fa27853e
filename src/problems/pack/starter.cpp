#include "problems/pack/starter.hpp"

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "problems/pack/texts.hpp"
#include "system/folders.hpp"

namespace puri {

EmbeddedFiles starter_files();

void write_starter_problem(const fs::path& folder) {
  std::error_code ignored;
  if (fs::exists(folder, ignored) &&
      (!fs::is_directory(folder, ignored) || !entries_of(folder).empty())) {
    throw UsageError(msg::folder_in_use(shown(folder)));
  }
  try {
    for (const EmbeddedFile& file : starter_files()) write_file(folder / file.path, file.content);
  } catch (const SystemError&) {  // half a problem would stand in the way of trying again
    for (const EmbeddedFile& file : starter_files()) fs::remove(folder / file.path, ignored);
    throw;
  }
}

}  // namespace puri
