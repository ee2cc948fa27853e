#include <puri/moo.hpp>

#include <gmp.h>

#include <bit>
#include <memory>
#include <stdexcept>

#include "base/engine.hpp"
#include "moo/engine/bounds.hpp"
#include "moo/input_texts.hpp"

namespace puri::moo {
namespace {

// Counting from j = 0, the j-th m has 4j - popcount(j) letters before it. So the letter at N is an
// m if some j = (N - 1) / 4 + t has popcount(j) = 4t - (N - 1) % 4, and t is at most about a
// quarter of N's bits. Adding so small a t changes only j's low 32 bits, and at most one carry.
char letter_at(const std::string& digits) {
  mpz_t number;
  mpz_init_set_str(number, digits.c_str(), 10);
  const std::unique_ptr<std::remove_extent_t<mpz_t>, void (*)(mpz_ptr)> owner(number, mpz_clear);
  mpz_sub_ui(number, number, 1);
  const std::uint64_t last_t = mpz_sizeinbase(number, 2) / 4 + 1;
  const std::uint64_t remainder = mpz_get_ui(number) % 4;
  mpz_fdiv_q_2exp(number, number, 2);
  const std::uint64_t low = static_cast<std::uint32_t>(mpz_get_ui(number));
  mpz_fdiv_q_2exp(number, number, 32);
  const std::uint64_t high_ones = mpz_popcount(number);
  mpz_add_ui(number, number, 1);
  const std::uint64_t carried_ones = mpz_popcount(number);

  for (std::uint64_t t = 0; t <= last_t; ++t) {
    const std::uint64_t sum = low + t;
    const std::uint64_t ones = (sum >> 32U != 0 ? carried_ones : high_ones) +
                               std::popcount(static_cast<std::uint32_t>(sum));
    if (ones + remainder == 4 * t) return 'm';
  }
  return 'o';
}

std::string solve(Reader& reader) {
  const std::string digits = reader.natural(official_positions, most_digits, msg::position);
  reader.end_line();
  return {letter_at(digits)};
}

}  // namespace

char letter(std::string_view n) {
  if (n.size() > most_digits || n.find_first_not_of("0123456789") != std::string_view::npos ||
      n.find_first_not_of('0') == std::string_view::npos) {
    throw std::invalid_argument("n is a positive number of up to " + grouped(most_digits) +
                                " digits");
  }
  return letter_at(std::string(n));
}

char letter(std::uint64_t n) { return letter(std::to_string(n)); }

Engine engine() { return {{"5904", "moo", "moo게임"}, solve}; }

}  // namespace puri::moo
