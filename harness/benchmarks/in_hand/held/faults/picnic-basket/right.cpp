#include <algorithm>
#include <cstdio>

long long dp[100005];

int main() {
  int n, cap;
  scanf("%d %d", &n, &cap);
  for (int i = 0; i < n; i++) {
    int w, v;
    scanf("%d %d", &w, &v);
    for (int j = cap; j >= w; j--) dp[j] = std::max(dp[j], dp[j - w] + v);
  }
  printf("%lld\n", dp[cap]);
}
