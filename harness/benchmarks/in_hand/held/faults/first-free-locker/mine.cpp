#include <bits/stdc++.h>
using namespace std;

bool used[200005];

void solve() {
  int n;
  cin >> n;
  for (int i = 0; i < n; i++) used[i] = false;
  for (int i = 0; i < n; i++) {
    int x;
    cin >> x;
    if (x <= n) used[x] = true;
  }
  int m = 0;
  while (used[m]) m++;
  cout << m << "\n";
}

int main() {
  int t;
  cin >> t;
  while (t--) solve();
}
