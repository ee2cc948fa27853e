// The baseline for both gear problems: simulation at one byte a gear, reading the file in one go.
// Usage: simulate 14891|15662 FILE

#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const bool four = std::strcmp(argv[1], "14891") == 0;
  const std::size_t size = std::filesystem::file_size(argv[2]);
  const auto text = std::make_unique<char[]>(size + 1);
  if (std::fread(text.get(), 1, size, std::fopen(argv[2], "rb")) != size) return 2;
  const char* at = text.get();
  const auto number = [&] {
    while (*at < '-') ++at;
    const bool negative = *at == '-';
    long value = 0;
    for (at += negative ? 1 : 0; *at >= '0'; ++at) value = value * 10 + *at - '0';
    return negative ? -value : value;
  };

  std::vector<unsigned char> gears(four ? 4 : number());
  for (unsigned char& gear : gears) {
    while (*at < '0') ++at;
    for (int tooth = 0; tooth < 8; ++tooth) gear |= (*at++ - '0') << tooth;
  }
  const auto meshed = [&](long i) { return ((gears[i] >> 2 ^ gears[i + 1] >> 6) & 1) != 0; };
  for (long moves = number(); moves > 0; --moves) {
    const long chosen = number() - 1;
    const bool clockwise = number() > 0;
    long first = chosen;
    long last = chosen;
    while (first > 0 && meshed(first - 1)) --first;
    while (last + 1 < std::ssize(gears) && meshed(last)) ++last;
    for (long i = first; i <= last; ++i) {
      const int steps = clockwise == ((i + chosen) % 2 == 0) ? 1 : 7;
      gears[i] = gears[i] << steps | gears[i] >> (8 - steps);
    }
  }
  long answer = 0;
  for (std::size_t i = 0; i < gears.size(); ++i) answer += (gears[i] & 1) << (four ? i : 0);
  std::printf("%ld\n", answer);
}
