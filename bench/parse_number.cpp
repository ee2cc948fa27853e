// The baseline for Moo: GMP's time to read N from a file, and nothing else.

#include <gmp.h>

#include <cstdio>

int main(int argc, char** argv) {
  mpz_t number;
  mpz_init(number);
  return argc == 2 && mpz_inp_str(number, std::fopen(argv[1], "rb"), 10) > 0 ? 0 : 2;
}
