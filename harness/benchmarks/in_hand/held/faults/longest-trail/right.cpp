#include <bits/stdc++.h>
using namespace std;

vector<int> g[200005];
int ans;

int dfs(int u, int p) {
  int a = 0, b = 0;
  for (int v : g[u]) {
    if (v == p) continue;
    int h = dfs(v, u) + 1;
    if (h > a) {
      b = a;
      a = h;
    } else if (h > b) {
      b = h;
    }
  }
  ans = max(ans, a + b);
  return a;
}

int main() {
  int n;
  cin >> n;
  for (int i = 1; i < n; i++) {
    int u, v;
    cin >> u >> v;
    g[u].push_back(v);
    g[v].push_back(u);
  }
  dfs(1, 0);
  cout << ans << "\n";
}
