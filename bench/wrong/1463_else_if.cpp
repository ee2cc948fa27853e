// STATE: d
#include <algorithm>
#include <iostream>
int d[1000001];
int main() {
    int n;
    std::cin >> n;
    for (int i = 2; i <= n; i++) {
        d[i] = d[i - 1] + 1;
        if (i % 2 == 0) d[i] = std::min(d[i], d[i / 2] + 1);  // FAULT
        else if (i % 3 == 0) d[i] = std::min(d[i], d[i / 3] + 1);  // FAULT
    }
    std::cout << d[n];
}
