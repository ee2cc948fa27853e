#pragma once

#include <puri/gears.hpp>

#include <algorithm>
#include <vector>

#include "base/reader.hpp"

namespace puri::gears {

std::vector<Gear> read_gears(Reader& reader, std::int64_t count);
std::int64_t read_move_count(Reader& reader, const Bound& bound);
/// Reads move `index` (from 0) of `total`, in any form.
Move read_move(Reader& reader, std::size_t gears, std::int64_t index, std::int64_t total);

/// What a bulk parser took from the start of the bytes it was given.
struct Taken {
  std::size_t bytes = 0;
  std::int64_t lines = 0;
};

/// Hands each leading line of exactly the form "GEAR 1" or "GEAR -1" to `apply`, up to `most`.
template <class Apply>
Taken take_clean_moves(std::string_view bytes, std::size_t gears, std::int64_t most, Apply apply) {
  constexpr std::size_t most_digits = 8;
  constexpr std::size_t longest_line = most_digits + sizeof(" -1\r\n");
  Taken taken;
  while (taken.lines < most && taken.bytes + longest_line <= bytes.size()) {
    const char* const line = &bytes[taken.bytes];
    const char* at = line;
    std::size_t gear = 0;
    for (; *at >= '0' && *at <= '9' && at < line + most_digits; ++at)
      gear = gear * 10 + (*at - '0');
    if (*at++ != ' ' || gear - 1 >= gears) break;
    const int minus = *at == '-' ? 1 : 0;
    at += minus;
    if (*at++ != '1') break;
    at += *at == '\r' ? 1 : 0;
    if (*at++ != '\n') break;
    apply(Move{gear, 1 - 2 * minus});
    taken.bytes += at - line;
    ++taken.lines;
  }
  return taken;
}

/// Streams `total` moves into `train`. `train.take` applies the clean lines that it
/// can; the line after them goes through the reader, which words any error.
template <class Train>
void stream_moves(Reader& reader, Train& train, std::int64_t total) {
  for (std::int64_t done = 0; done < total;) {
    const Taken taken = train.take(reader.bulk(), total - done);
    reader.took_lines(taken.bytes, taken.lines);
    done += taken.lines;
    if (done < total) train.turn(read_move(reader, train.size(), done++, total));
  }
}

}  // namespace puri::gears
