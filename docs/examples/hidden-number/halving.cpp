#include <iostream>

int main() {
  int low = 1;
  int high = 0;
  std::cin >> high;
  for (char reply = 0; std::cin && reply != '=';) {
    const int middle = (low + high) / 2;
    std::cout << "? " << middle << '\n' << std::flush;
    std::cin >> reply;
    if (reply == '<') high = middle - 1;
    if (reply == '>') low = middle + 1;
  }
}
