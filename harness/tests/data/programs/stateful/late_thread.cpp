// A thread prints after main returns. The destructor of a global waits for it.
#include <chrono>
#include <future>
#include <iostream>
#include <thread>

std::future<void> printer;

int main() {
  int n = 0;
  std::cin >> n;
  int total = 0;
  for (int value = 0; n > 0 && std::cin >> value; --n) total += value;
  printer = std::async(std::launch::async, [total] {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    std::cout << total << '\n';
  });
}
