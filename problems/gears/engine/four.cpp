#include "gears/engine/four.hpp"

#include "base/simd.hpp"
#include "gears/engine/simulate.hpp"

namespace puri::gears {
namespace {

constexpr unsigned table_size = 4096 * 8;

unsigned offset_of(unsigned state, unsigned gear) { return state >> (3 + 3 * gear) & 7U; }

}  // namespace

FourGears::FourGears(const std::array<Gear, 4>& gears, std::int64_t expected_moves)
    : start_(gears) {
  if (expected_moves <= table_size) return;
  table_.resize(table_size);
  for (unsigned entry = 0; entry < table_size; ++entry) table_[entry] = successor(entry, entry % 8);
}

std::array<Gear, 4> FourGears::gears_in(unsigned state) const {
  std::array<Gear, 4> gears{};
  for (unsigned i = 0; i < 4; ++i) {
    gears[i] = std::rotl(start_[i], static_cast<int>(offset_of(state, i)));
  }
  return gears;
}

FourGears::State FourGears::successor(unsigned state, unsigned code) const {
  const auto gears = gears_in(state);
  const unsigned chosen = code / 2;
  unsigned next = 0;
  for (unsigned i = 0; i < 4; ++i) {
    bool turns = true;
    for (unsigned j = std::min(i, chosen); j < std::max(i, chosen); ++j) {
      turns = turns && meshed(gears[j], gears[j + 1]);
    }
    const unsigned step = (i + chosen + code) % 2 == 0 ? 1 : 7;
    next |= (offset_of(state, i) + (turns ? step : 0)) % 8 << (3 + 3 * i);
  }
  return static_cast<State>(next);
}

Taken FourGears::take(std::string_view bytes, std::int64_t most) {
  Taken blocks;
#ifdef __x86_64__
  if (uses_avx2() && !table_.empty()) blocks = take_avx2(bytes, most);
#endif
  const Taken rest = take_clean_moves(bytes.substr(blocks.bytes), size(), most - blocks.lines,
                                      [this](Move move) { turn(move); });
  return {blocks.bytes + rest.bytes, blocks.lines + rest.lines};
}

int FourGears::score() const {
  const auto gears = gears_in(state_);
  int score = 0;
  for (unsigned i = 0; i < 4; ++i) score |= (gears[i] & 1) << i;
  return score;
}

}  // namespace puri::gears
