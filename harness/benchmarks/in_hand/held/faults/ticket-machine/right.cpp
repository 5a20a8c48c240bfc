#include <bits/stdc++.h>
using namespace std;

int main() {
  int q;
  cin >> q;
  multiset<int> s;
  while (q--) {
    string op;
    cin >> op;
    if (op == "min") {
      cout << (s.empty() ? -1 : *s.begin()) << "\n";
      continue;
    }
    int x;
    cin >> x;
    if (op == "add")
      s.insert(x);
    else
      s.erase(s.find(x));
  }
}
