// Reads to the end of input. A trailing blank line would make std::stoi throw.
#include <iostream>
#include <sstream>
#include <string>

int main() {
  std::string line;
  std::getline(std::cin, line);
  int total = 0;
  while (std::getline(std::cin, line)) {
    std::istringstream words(line);
    do {
      std::string word;
      words >> word;
      total += std::stoi(word);
    } while (!words.eof());
  }
  std::cout << total << '\n';
}
