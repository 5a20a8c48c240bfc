#include <bits/stdc++.h>
using namespace std;

typedef long long ll;
const ll INF = 1e18;

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  vector<vector<pair<int, int>>> g(n + 1);
  while (m--) {
    int u, v, w;
    scanf("%d %d %d", &u, &v, &w);
    g[u].push_back({v, w});
    g[v].push_back({u, w});
  }
  vector<ll> d(n + 1, INF);
  vector<bool> done(n + 1);
  priority_queue<pair<ll, int>> pq;
  d[1] = 0;
  pq.push({0, 1});
  while (!pq.empty()) {
    int u = pq.top().second;
    pq.pop();
    if (done[u]) continue;
    done[u] = true;
    for (auto [v, w] : g[u])
      if (d[u] + w < d[v]) {
        d[v] = d[u] + w;
        pq.push({-w, v});
      }
  }
  for (int i = 1; i <= n; i++) printf("%lld%c", d[i], i == n ? '\n' : ' ');
}
