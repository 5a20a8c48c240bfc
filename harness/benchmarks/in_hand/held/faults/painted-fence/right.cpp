#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<pair<int, int>> s(n);
  for (auto& p : s) cin >> p.first >> p.second;
  sort(s.begin(), s.end());
  int l = s[0].first, r = s[0].second, best = 0;
  for (auto& p : s) {
    if (p.first <= r) {
      r = max(r, p.second);
    } else {
      l = p.first;
      r = p.second;
    }
    best = max(best, r - l);
  }
  cout << best << "\n";
}
