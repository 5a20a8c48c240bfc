#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<long long> a(n);
  for (auto& x : a) cin >> x;
  long long best = 0, cur = 0;
  for (auto x : a) {
    cur = max(cur + x, x);
    best = max(best, cur);
  }
  cout << best << "\n";
}
