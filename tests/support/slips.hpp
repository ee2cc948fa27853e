#pragma once

#include "base/strings.hpp"

namespace puri::testing {

/// How many numbers are at least K, and their sum.
inline constexpr const char* counting_format = "N 1..300, K 1..9; A[N] 1..9";

/// Right programs for it, by file name. Each compares with `>= k` on its sixth line.
inline std::string counting_in(const std::string& file) {
  if (file.ends_with(".py")) {
    return R"(words = open(0).read().split()
n, k = int(words[0]), int(words[1])
a = list(map(int, words[2:]))
count = total = 0
for i in range(n):
    if a[i] >= k:
        count += 1
        total += a[i]
print(count, total)
)";
  }
  if (file.ends_with(".js")) {
    return R"(const lines = []
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => {
  const [[n, k], a] = lines.map((line) => line.split(" ").map(Number))
  let count = 0, total = 0
  for (let i = 0; i < n; i++)
    if (a[i] >= k) { count++; total += a[i] }
  console.log(count, total)
})
)";
  }
  if (file.ends_with(".java")) {
    return R"(import java.util.*;
public class Main { public static void main(String[] words) {
  Scanner in = new Scanner(System.in); int n = in.nextInt(), k = in.nextInt(), count = 0, total = 0;
  for (int i = 0; i < n; i++) {
    int a; a = in.nextInt();
    if (a >= k) { count++; total += a; }
  }
  System.out.println(count + " " + total);
} }
)";
  }
  return R"(#include <stdio.h>
int a[300];
int main(void) { int n, k, count = 0, total = 0; scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) {
    scanf("%d", &a[i]);
    if (a[i] >= k) { count++; total += a[i]; }
  }
  printf("%d %d\n", count, total);
  return 0;
}
)";
}

}  // namespace puri::testing
