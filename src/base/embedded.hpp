#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace puri {

/// A file that was compiled in, so that the command needs no checkout.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

struct EmbeddedSizes {
  std::size_t path;
  std::size_t content;
};

/// Each file is its path, its content and a NUL. A table of pointers would have to be relocated at
/// every start of the command.
inline std::vector<EmbeddedFile> files_at(const char* bytes, std::span<const EmbeddedSizes> sizes) {
  std::vector<EmbeddedFile> files;
  for (const auto& [path, content] : sizes) {
    files.push_back({{bytes, path}, {bytes + path, content}});
    bytes += path + content + 1;
  }
  return files;
}

inline std::optional<std::string_view> find_file(EmbeddedFiles files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

}  // namespace puri
