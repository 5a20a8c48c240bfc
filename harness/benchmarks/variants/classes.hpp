// Two caches and two queues, all right. Their code is in classes.cpp, which is instrumented.
#pragma once

#include <cstddef>
#include <list>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

namespace classes {

class PlainCache {
 public:
  explicit PlainCache(int room) : room_(room) {}
  void put(int key, int value);
  std::optional<int> get(int key);
  bool erase(int key);

 private:
  std::size_t room_;
  std::vector<std::pair<int, int>> entries_;  // The newest is the last.
};

class LinkedCache {
 public:
  explicit LinkedCache(int room) : room_(room) {}
  void put(int key, int value);
  std::optional<int> get(int key);
  bool erase(int key);

 private:
  using Entries = std::list<std::pair<int, int>>;
  std::size_t room_;
  Entries entries_;
  std::unordered_map<int, Entries::iterator> places_;
};

class PlainQueue {
 public:
  void push(int item);
  int pop();
  std::size_t size() const { return items_.size(); }

 private:
  std::multiset<int> items_;
};

class HeapQueue {
 public:
  void push(int item);
  int pop();
  std::size_t size() const { return items_.size(); }

 private:
  std::vector<int> items_;
};

// The calls that the oracles have had, in this process and in its forks. It is printed at exit.
extern unsigned long long& calls;

}  // namespace classes
