#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/source.hpp"
#include "base/text.hpp"

namespace puri {

namespace fs = std::filesystem;

/// Owns a file descriptor, or -1.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

/// A name as a person would read it: in UTF-8, though an archive from Windows left it in CP949.
std::string readable_name(const fs::path& path);
/// A path as messages show it.
std::string shown(const fs::path& path);

/// Such as a full disk, with the path that it is about.
Text words_of_error(const fs::filesystem_error& error);

/// Streams a file that the user named; "-" is standard input. Failures are UsageErrors.
Source open_source(const fs::path& path);
/// Throws the UsageError that reading it would, if it is missing or closed.
void require_readable(const fs::path& path);
/// The absolute path of a file that passes that test.
fs::path readable_file(const fs::path& path);
/// A whole file that the user named. Failures, and more than `limit` bytes, are UsageErrors.
std::string read_file(const fs::path& path, std::size_t limit);
/// The same for a file that is open, and that messages call `name`.
std::string read_all(const Source& source, const std::string& name, std::size_t limit);

/// A small file of puri's own or of the system's; nothing if it cannot be read.
std::optional<std::string> try_read(const fs::path& path);
/// Changes whenever the file is written to, replaced or removed.
std::string stamp_of(const fs::path& path);

/// Writes a file of puri's own, and makes its folder. Failures are SystemErrors.
void write_file(const fs::path& path, std::string_view content);

/// The end to read, and the end to write.
std::pair<Descriptor, Descriptor> make_pipe();
std::pair<Descriptor, Descriptor> make_socket_pair();
/// The words as exec takes them. They must outlive the result.
std::vector<char*> c_strings(const std::vector<std::string>& words);

/// Returns 0, or the errno value.
int write_all(int fd, std::string_view bytes);

/// Gives `path` new content, whole or not at all. A link is followed and permissions are kept.
/// Failures are SystemErrors.
void replace_file(const fs::path& path, std::string_view content);

}  // namespace puri
