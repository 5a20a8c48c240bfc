#include <bits/stdc++.h>
using namespace std;

int n, q;
long long a[200005], f[200005];

void add(int i, long long x) {
  for (; i <= n; i += i & -i) f[i] += x;
}

long long sum(int i) {
  long long s = 0;
  for (; i > 0; i -= i & -i) s += f[i];
  return s;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  cin >> n >> q;
  for (int i = 1; i <= n; i++) {
    cin >> a[i];
    add(i, a[i]);
  }
  while (q--) {
    int t, x, y;
    cin >> t >> x >> y;
    if (t == 1) {
      add(x, y - a[x]);
      a[x] = y;
    } else {
      cout << sum(y) - sum(x - 1) << "\n";
    }
  }
}
