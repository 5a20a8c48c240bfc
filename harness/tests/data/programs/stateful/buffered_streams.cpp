// Leaves std::cin at end of file, and its answer in a buffer that only a normal exit flushes.
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int value = 0;
  std::cin >> value;
  int total = 0;
  while (std::cin >> value) total += value;
  std::cout << total << '\n';
}
