#include <gmpxx.h>

#include <string>

namespace puri::moo {

std::string oracle(const std::string& input) {
  mpz_class n(input, 10);
  mpz_class length = 3;
  long k = 0;
  while (length < n) length = 2 * length + (++k + 3);
  for (;; --k) {
    length = (length - (k + 3)) / 2;
    if (n <= length) continue;
    n -= length;
    if (n <= k + 3) return n == 1 ? "m" : "o";
    n -= k + 3;
  }
}

}  // namespace puri::moo
