// To see a counterexample, start `best` at 0.
#include <algorithm>
#include <climits>
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int best = INT_MIN;
  for (int i = 0; i < n; ++i) {
    int value = 0;
    std::cin >> value;
    best = std::max(best, value);
  }
  std::cout << best << '\n';
}
