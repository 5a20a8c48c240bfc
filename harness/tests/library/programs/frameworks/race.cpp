// A data race, for a build with ThreadSanitizer.
#include <atomic>
#include <thread>

#include "crosscheck/check.hpp"

namespace {

// ThreadSanitizer can miss two accesses at the same instant. A relaxed flag keeps them apart, and
// still leaves them unordered.
int racy(const int& number) {
  [[maybe_unused]] static int shared = 0;
  std::atomic<bool> has_written = false;
  std::thread other([&] {
    shared += number > 9 ? 1 : 0;
    has_written.store(true, std::memory_order_relaxed);
  });
  while (!has_written.load(std::memory_order_relaxed)) std::this_thread::yield();
  if (number > 9) ++shared;
  other.join();
  return 0;
}

int calm(const int& /*number*/) { return 0; }

}  // namespace

int main() { crosscheck::agree(rc::gen::arbitrary<int>(), calm, {{"racy", racy}, {"calm", calm}}); }
