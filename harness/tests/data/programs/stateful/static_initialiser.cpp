// Reads all of its input before main starts.
#include <iostream>

int read_sum(int count) {
  int sum = 0;
  for (int value = 0; count > 0 && std::cin >> value; --count) sum += value;
  return sum;
}

const int n = read_sum(1);
const int total = read_sum(n);

int main() { std::cout << total << '\n'; }
