#include "system/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "base/error.hpp"
#include "system/folders.hpp"
#include "system/texts.hpp"

namespace puri {

std::optional<Spool::Place> Spool::put(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (size_ + text.size() > most_bytes_) return std::nullopt;
  if (!file_) {
    std::string name = temporary_root() / "puri-XXXXXX";
    file_ = Descriptor(mkostemp(name.data(), O_CLOEXEC));
    if (!file_) return std::nullopt;
    unlink(name.c_str());
  }
  if (pwrite(file_.get(), text.data(), text.size(), static_cast<off_t>(size_)) != std::ssize(text))
    return std::nullopt;
  return Place{std::exchange(size_, size_ + text.size()), text.size()};
}

std::string Spool::get(Place place) const {
  const std::lock_guard lock(mutex_);
  std::string text(place.size, '\0');
  if (pread(file_.get(), text.data(), text.size(), static_cast<off_t>(place.offset)) !=
      std::ssize(text))
    throw SystemError(msg::cannot_read(shown(temporary_root()), describe_errno(errno)));
  return text;
}

}  // namespace puri
