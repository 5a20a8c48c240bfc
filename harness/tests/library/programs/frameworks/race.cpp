// A data race, for a build with ThreadSanitizer.
#include <thread>

#include "crosscheck/check.hpp"

namespace {

int racy(const int& number) {
  static int shared = 0;
  std::thread other([&] { shared += number > 9 ? 1 : 0; });
  if (number > 9) ++shared;
  other.join();
  return 0;
}

int calm(const int& /*number*/) { return 0; }

}  // namespace

int main() { crosscheck::agree(rc::gen::arbitrary<int>(), calm, {{"racy", racy}, {"calm", calm}}); }
