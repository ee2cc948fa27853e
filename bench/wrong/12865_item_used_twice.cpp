// STATE: dp
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, k;
    cin >> n >> k;
    vector<int> dp(k + 1);
    for (int i = 0; i < n; i++) {
        int w, v;
        cin >> w >> v;
        for (int j = w; j <= k; j++) {  // FAULT
            dp[j] = max(dp[j], dp[j - w] + v);
        }
    }
    cout << dp[k];
}
