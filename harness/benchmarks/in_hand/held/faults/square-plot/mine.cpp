#include <bits/stdc++.h>
using namespace std;

int dp[1005][1005];

int main() {
  int n, m, best = 0;
  cin >> n >> m;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) {
      int x;
      cin >> x;
      if (x) dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + 1;
      best = max(best, dp[i][j]);
    }
  cout << best << "\n";
}
