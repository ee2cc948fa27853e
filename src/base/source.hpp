#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace puri {

/// Where input comes from.
struct Source {
  /// Puts at least one byte in the space and says how many, or returns 0 at the end.
  std::function<std::size_t(std::span<char>)> read;
  /// True while a person at a terminal has typed nothing more.
  std::function<bool()> idle = [] { return false; };
};

/// `text` must outlive the source.
Source source_of(std::string_view text);

/// The UTF-16 bytes of `start` and then of `rest`, as UTF-8.
Source from_utf16(std::string start, Source rest, bool big_endian);

}  // namespace puri
