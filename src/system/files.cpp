#include "system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "system/interrupt.hpp"
#include "system/texts.hpp"

namespace puri {
namespace {

bool is_ready(int fd, short event, int timeout_ms) {
  pollfd request{fd, event, 0};
  return poll(&request, 1, timeout_ms) != 0;
}

// Whether a call that has just failed is worth repeating. Waits if `fd` is non-blocking.
bool should_retry(int fd, short event) {
  return errno == EINTR || (errno == EAGAIN && is_ready(fd, event, -1));
}

[[noreturn]] void cannot_read(const fs::path& path) {
  const int code = errno;
  throw UsageError(msg::cannot_read(shown(path), describe_errno(code)));
}

}  // namespace

Descriptor::~Descriptor() {
  if (fd_ >= 0) close(fd_);
}

std::string readable_name(const fs::path& path) {
  if (is_utf8(path.native())) return compose(path.native());
  fs::path decoded;
  for (const fs::path& part : path) decoded /= compose(as_utf8(part.native()));
  return decoded;
}

std::string shown(const fs::path& path) {
  return path == "-" ? "<stdin>" : printable(readable_name(path));
}

Text words_of_error(const fs::filesystem_error& error) {
  return shown(error.path2().empty() ? error.path1() : error.path2()) + ": " +
         describe_errno(error.code().value());
}

Source open_source(const fs::path& path) {
  const auto file = std::make_shared<Descriptor>(
      path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                  : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  if (!*file) cannot_read(path);
  Source source{[file, path](std::span<char> space) {
    while (true) {
      const ssize_t count = read(file->get(), space.data(), space.size());
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno == EINTR && was_interrupted()) throw Stopped();
      if (!should_retry(file->get(), POLLIN)) cannot_read(path);
    }
  }};
  // The short wait lets the rest of a paste arrive, which the shell would otherwise run.
  if (isatty(file->get()) != 0) source.idle = [file] { return !is_ready(file->get(), POLLIN, 20); };
  return source;
}

void require_readable(const fs::path& path) {
  if (path != "-" && access(path.c_str(), R_OK) != 0) cannot_read(path);
}

fs::path readable_file(const fs::path& path) {
  require_readable(path);
  return fs::absolute(path);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  return read_all(open_source(path), shown(path), limit);
}

std::string read_all(const Source& source, const std::string& name, std::size_t limit) {
  std::string content;
  std::array<char, 65536> chunk;
  while (const std::size_t count = source.read(chunk)) {
    content.append(chunk.data(), count);
    if (content.size() > limit) throw UsageError(msg::file_too_large(name, grouped(limit)));
  }
  return content;
}

std::optional<std::string> try_read(const fs::path& path) {
  constexpr std::size_t largest_file = 64 << 20;
  try {
    return read_file(path, largest_file);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

std::string stamp_of(const fs::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return join({status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec}, " ")
             .en +
         " ";
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  const Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
  int code = error ? error.value() : errno;
  if (file) code = write_all(file.get(), content);
  if (code != 0) throw SystemError(msg::cannot_write(shown(path), describe_errno(code)));
}

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::pair<Descriptor, Descriptor> make_socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> c_strings(const std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = const_cast<char*>(words[i].c_str());
  return pointers;
}

int write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(fd, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (!should_retry(fd, POLLOUT)) {
      return errno;
    }
  }
  return 0;
}

void replace_file(const fs::path& path, std::string_view content) {
  const auto check = [&](int code) {
    if (code != 0) throw SystemError(msg::cannot_write(shown(path), describe_errno(code)));
  };
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && access(path.c_str(), W_OK) != 0) check(errno);
  if (exists && !S_ISREG(old.st_mode)) {  // a device or a pipe cannot be replaced
    const Descriptor stream(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    return check(stream ? write_all(stream.get(), content) : errno);
  }
  const fs::path target = exists ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / (".puri-" + std::to_string(std::random_device()()));
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) check(errno);
  if (exists) fchmod(file.get(), old.st_mode & 0777U);
  int code = write_all(file.get(), content);
  if (code == 0 && (fdatasync(file.get()) != 0 || rename(draft.c_str(), target.c_str()) != 0))
    code = errno;
  if (code != 0) unlink(draft.c_str());
  check(code);
}

}  // namespace puri
