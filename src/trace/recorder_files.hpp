#pragma once

#include <string>

#include "base/embedded.hpp"

namespace puri::trace {

/// The sources in recorders/.
EmbeddedFiles recorder_files();

inline std::string recorder_source(std::string_view name) {
  return std::string(find_file(recorder_files(), name).value());
}

}  // namespace puri::trace
