// Builds the whole of S(k) by recursion.
#include <iostream>
#include <string>
using namespace std;
string moo(int k) {
  if (k == 0) return "moo";
  string side = moo(k - 1);
  return side + "m" + string(k + 2, 'o') + side;
}
int main() {
  size_t n;
  cin >> n;
  int k = 0;
  for (size_t len = 3; len < n;) len = 2 * len + ++k + 3;
  cout << moo(k)[n - 1] << endl;
}
