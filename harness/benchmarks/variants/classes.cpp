#include "classes.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace classes {

unsigned long long& calls = []() -> unsigned long long& {
  std::atexit([] { std::printf("%llu calls\n", calls); });
  return *static_cast<unsigned long long*>(
      mmap(nullptr, sizeof calls, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
}();

void PlainCache::put(int key, int value) {
  erase(key);
  entries_.emplace_back(key, value);
  if (entries_.size() > room_) entries_.erase(entries_.begin());
}

std::optional<int> PlainCache::get(int key) {
  ++calls;
  const auto found = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const auto& one) { return one.first == key; });
  if (found == entries_.end()) return std::nullopt;
  std::rotate(found, found + 1, entries_.end());
  return entries_.back().second;
}

bool PlainCache::erase(int key) {
  if (!get(key)) return false;
  entries_.pop_back();
  return true;
}

void LinkedCache::put(int key, int value) {
  erase(key);
  places_[key] = entries_.emplace(entries_.end(), key, value);
  if (entries_.size() > room_) erase(entries_.front().first);
}

std::optional<int> LinkedCache::get(int key) {
  const auto found = places_.find(key);
  if (found == places_.end()) return std::nullopt;
  entries_.splice(entries_.end(), entries_, found->second);
  return found->second->second;
}

bool LinkedCache::erase(int key) {
  const auto found = places_.find(key);
  if (found == places_.end()) return false;
  entries_.erase(found->second);
  places_.erase(found);
  return true;
}

void PlainQueue::push(int item) {
  ++calls;
  items_.insert(item);
}

int PlainQueue::pop() {
  ++calls;
  return items_.extract(items_.begin()).value();
}

void HeapQueue::push(int item) {
  items_.push_back(item);
  std::push_heap(items_.begin(), items_.end(), std::greater());
}

int HeapQueue::pop() {
  std::pop_heap(items_.begin(), items_.end(), std::greater());
  const int item = items_.back();
  items_.pop_back();
  return item;
}

}  // namespace classes
