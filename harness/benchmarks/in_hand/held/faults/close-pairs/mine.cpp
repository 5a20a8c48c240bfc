#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, d;
  cin >> n >> d;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  long long ans = 0;
  int l = 0;
  for (int r = 0; r < n; r++) {
    if (a[r] - a[l] > d) l++;
    ans += r - l;
  }
  cout << ans << "\n";
}
