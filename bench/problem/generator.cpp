#include "testlib.h"

int main(int argc, char** argv) {
  registerGen(argc, argv, 1);
  const int count = rnd.next(1, 100);
  std::cout << count << '\n';
  for (int i = 1; i <= count; ++i) std::cout << rnd.next(1, 1000) << (i < count ? ' ' : '\n');
}
