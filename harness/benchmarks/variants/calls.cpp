// The classes under agree_on.
#include <crosscheck/gtest.hpp>

#include "classes.hpp"

namespace classes {
namespace {

using crosscheck::call;

TEST(Classes, caches) {
  crosscheck::agree_on<PlainCache, LinkedCache>(
      crosscheck::constructed_from(rc::gen::inRange(1, 33)),
      call("put", [](auto& cache, int key, int value) { cache.put(key, value); }),
      call("get", [](auto& cache, int key) { return cache.get(key); }),
      call("erase", [](auto& cache, int key) { return cache.erase(key); }));
}

TEST(Classes, queues) {
  crosscheck::agree_on<PlainQueue, HeapQueue>(
      call("push", [](auto& queue, int item) { queue.push(item); }), call("pop", [](auto& queue) {
        RC_PRE(queue.size() > 0U);
        return queue.pop();
      }));
}

}  // namespace
}  // namespace classes
