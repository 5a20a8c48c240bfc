#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> p(n + 1), seen(n + 1);
  for (int i = 1; i <= n; i++) cin >> p[i];
  long long ans = 1;
  for (int i = 1; i <= n; i++) {
    if (seen[i]) continue;
    long long len = 0;
    for (int j = i; !seen[j]; j = p[j]) seen[j] = 1, len++;
    if (ans % len) ans *= len;
  }
  cout << ans << endl;
}
