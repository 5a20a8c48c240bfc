#include <bits/stdc++.h>
using namespace std;

const int LG = 18;
int up[LG][200005], dep[200005];

int lca(int u, int v) {
  if (dep[u] < dep[v]) swap(u, v);
  for (int k = LG - 1; k >= 0; k--)
    if (dep[u] - (1 << k) >= dep[v]) u = up[k][u];
  if (u == v) return u;
  for (int k = 0; k < LG; k++)
    if (up[k][u] != up[k][v]) u = up[k][u], v = up[k][v];
  return up[0][u];
}

int main() {
  int n, q;
  cin >> n >> q;
  for (int i = 2; i <= n; i++) {
    cin >> up[0][i];
    dep[i] = dep[up[0][i]] + 1;
  }
  for (int k = 1; k < LG; k++)
    for (int i = 1; i <= n; i++) up[k][i] = up[k - 1][up[k - 1][i]];
  while (q--) {
    int u, v;
    cin >> u >> v;
    cout << lca(u, v) << "\n";
  }
}
