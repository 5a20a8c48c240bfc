// libFuzzer's target: a list of operations for the classes that the variable CLASSES names.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>
#include <string>

#include "classes.hpp"

namespace {

using namespace classes;

bool caches_agree(FuzzedDataProvider& data) {
  const int room = data.ConsumeIntegralInRange(1, 32);
  PlainCache plain(room);
  LinkedCache linked(room);
  while (data.remaining_bytes() > 0) {
    const int kind = data.ConsumeIntegralInRange(0, 2);
    const int key = data.ConsumeIntegral<int>();
    if (kind == 0) {
      const int value = data.ConsumeIntegral<int>();
      plain.put(key, value);
      linked.put(key, value);
    } else if (kind == 1 ? plain.get(key) != linked.get(key)
                         : plain.erase(key) != linked.erase(key)) {
      return false;
    }
  }
  return true;
}

bool queues_agree(FuzzedDataProvider& data) {
  PlainQueue plain;
  HeapQueue heap;
  while (data.remaining_bytes() > 0) {
    if (data.ConsumeBool()) {
      const int item = data.ConsumeIntegral<int>();
      plain.push(item);
      heap.push(item);
    } else if (plain.size() > 0 && plain.pop() != heap.pop()) {
      return false;
    }
  }
  return true;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const auto agree =
      std::string(std::getenv("CLASSES")) == "caches" ? caches_agree : queues_agree;
  FuzzedDataProvider data(bytes, size);
  if (!agree(data)) std::abort();
  return 0;
}
