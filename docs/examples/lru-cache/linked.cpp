#include <list>
#include <map>

class LRUCache {
 public:
  explicit LRUCache(int capacity) : capacity_(capacity) {}

  int get(int key) {
    const auto found = places_.find(key);
    if (found == places_.end()) return -1;
    entries_.splice(entries_.end(), entries_, found->second);
    return found->second->second;
  }

  void put(int key, int value) {
    if (get(key) < 0) places_[key] = entries_.insert(entries_.end(), {key, value});
    entries_.back().second = value;
    if (entries_.size() <= capacity_) return;
    places_.erase(entries_.front().first);
    entries_.pop_front();
  }

 private:
  using Entries = std::list<std::pair<int, int>>;

  std::size_t capacity_;
  Entries entries_;
  std::map<int, Entries::iterator> places_;
};
