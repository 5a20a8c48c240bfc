// std::exit neither unwinds nor returns, so nothing prints after the answer.
#include <cstdlib>
#include <iostream>

struct Noisy {
  ~Noisy() { std::cout << "unwound\n"; }
};

int main() {
  int n = 0;
  std::cin >> n;
  int total = 0;
  for (int value = 0; n > 0 && std::cin >> value; --n) total += value;
  try {
    const Noisy noisy;
    std::cout << total << '\n';
    std::exit(0);
  } catch (...) {
    std::cout << "caught\n";
  }
  std::cout << "returned\n";
}
