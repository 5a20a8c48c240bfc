// Relies on a global, a local static and a thread-local all starting afresh.
#include <iostream>
#include <vector>

std::vector<int> values;
thread_local int values_read;

int add(int value) {
  static int total;
  return total += value;
}

int main() {
  int n = 0;
  std::cin >> n;
  for (; values_read < n; ++values_read) std::cin >> values.emplace_back();
  for (const int value : values) add(value);
  std::cout << add(0) << '\n';
}
