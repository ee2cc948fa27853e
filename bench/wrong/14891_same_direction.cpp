// STATE: s
#include <iostream>
#include <string>
using namespace std;
string s[5];
int way[5];
void spin(int i, int d) {
    if (d == 1) s[i] = s[i].substr(7) + s[i].substr(0, 7);
    if (d == -1) s[i] = s[i].substr(1) + s[i][0];
}
int main() {
    for (int i = 1; i <= 4; i++) cin >> s[i];
    int k;
    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        for (int i = 1; i <= 4; i++) way[i] = 0;
        way[n] = d;
        for (int i = n; i > 1; i--) {
            if (s[i][6] == s[i - 1][2]) break;
            way[i - 1] = -d;  // FAULT
        }
        for (int i = n; i < 4; i++) {
            if (s[i][2] == s[i + 1][6]) break;
            way[i + 1] = -way[i];
        }
        for (int i = 1; i <= 4; i++) spin(i, way[i]);
    }
    int score = 0;
    for (int i = 1; i <= 4; i++) score += (s[i][0] - '0') << (i - 1);
    cout << score;
}
