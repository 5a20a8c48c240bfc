#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  string s;
  cin >> s;
  int n = s.size();
  vector<int> p(n);
  for (int i = 1; i < n; i++) {
    int k = p[i - 1];
    while (k > 0 && s[i] != s[k]) k = p[k - 1];
    if (s[i] == s[k]) k++;
    p[i] = k;
  }
  cout << p[n - 1] << endl;
}
