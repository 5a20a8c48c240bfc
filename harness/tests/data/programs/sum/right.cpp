#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int total = 0;
  for (int i = 0; i < n; ++i) {
    int value = 0;
    std::cin >> value;
    total += value;
  }
  std::cout << total << '\n';
}
