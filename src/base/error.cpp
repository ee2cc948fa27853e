#include "base/error.hpp"

#include <cerrno>
#include <system_error>

#include "base/texts.hpp"

namespace puri {

InputError::InputError(std::uint64_t line, std::uint64_t column, const std::string& message)
    : std::runtime_error(std::to_string(line) + ":" + std::to_string(column) + ": " + message),
      line_(line),
      column_(column) {}

Text describe_errno(int code) {
  switch (code) {
    case ENOENT:
    case ENOTDIR:
      return msg::no_such_file();
    case EACCES:
    case EPERM:
      return msg::permission_denied();
    case EISDIR:
      return msg::is_a_folder();
    case ENOSPC:
    case EDQUOT:
      return msg::disk_full();
    case EROFS:
      return msg::read_only_disk();
    case EPIPE:
    case EBADF:
      return msg::stream_closed();
    default:
      return std::generic_category().message(code);
  }
}

}  // namespace puri
