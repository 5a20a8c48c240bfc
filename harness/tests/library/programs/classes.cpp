// agree_on() over caches and stacks. With FIXED set the faults are gone, and EDIT names a change.
#include <algorithm>
#include <list>

#include "crosscheck/gtest.hpp"

namespace {

using crosscheck::agree_on;
using crosscheck::call;

bool is_set(const char* name, const std::string& value) {
  const char* given = std::getenv(name);
  return given != nullptr && given == value;
}

enum class Slip : std::uint8_t { None, GetKeepsAge, Crashes };

template <class Key, Slip kSlip>
class Cache {
 public:
  explicit Cache(int room) : room_(room) {}

  void put(const Key& key, int value) {
    entries_.remove_if([&](const auto& entry) { return entry.first == key; });
    entries_.emplace_front(key, value);
    if (entries_.size() <= room_) return;
    if (kSlip == Slip::Crashes && room_ == 2) std::abort();
    entries_.pop_back();
  }

  const int* get(const Key& key) {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const auto& entry) { return entry.first == key; });
    if (found == entries_.end()) return nullptr;
    if (kSlip != Slip::GetKeepsAge || is_set("FIXED", "1"))
      entries_.splice(entries_.begin(), entries_, found);
    return &found->second;
  }

 private:
  std::size_t room_;
  std::list<std::pair<Key, int>> entries_;
};

struct Plain : Cache<int, Slip::None> {
  using Cache::Cache;
};
struct Right : Cache<int, Slip::None> {
  using Cache::Cache;
};
struct Ageless : Cache<int, Slip::GetKeepsAge> {
  using Cache::Cache;
};
struct Crashing : Cache<int, Slip::Crashes> {
  using Cache::Cache;
};

const auto kRooms = [] { return crosscheck::constructed_from(rc::gen::inRange(1, 8)); };
const auto kPut = [](auto& cache, int key, int value) { cache.put(key, value); };
const auto kGet = [](auto& cache, int key) { return cache.get(key); };

TEST(Caches, EachHaveTheirVerdict) {
  agree_on<Plain, Right, Ageless, Crashing>(kRooms(), call("put", kPut), call("get", kGet));
}

TEST(Caches, KeepTheirSavedCalls) {
  if (is_set("EDIT", "add")) {
    agree_on<Plain, Ageless>(call("touch", kGet), call("get", kGet), call("put", kPut), kRooms());
  } else {
    agree_on<Plain, Ageless>(kRooms(), call("put", kPut),
                             call(is_set("EDIT", "rename") ? "find" : "get", kGet));
  }
}

TEST(Caches, TakeViewsAsKeys) {
  agree_on<Cache<std::string, Slip::None>, Cache<std::string, Slip::GetKeepsAge>>(
      kRooms(),
      call("put", [](auto& cache, std::string_view key) { cache.put(std::string(key), 0); }),
      call("get", [](auto& cache, std::string_view key) { return cache.get(std::string(key)); }));
}

template <std::size_t kRoom, bool kKnowsWhenEmpty = true>
struct Stack {
  std::vector<int> items;

  bool empty() const { return kKnowsWhenEmpty ? items.empty() : items.size() < 2; }
  void push(int item) {
    if (items.size() < kRoom) items.push_back(item);
  }
  int pop() {
    const int item = items.back();
    items.pop_back();
    return item;
  }
};

template <class... Classes>
void check_stacks() {
  agree_on<Classes...>(
      call(
          "push", [](auto& stack, auto item) { stack.push(item); }, rc::gen::inRange(1, 4)),
      call("pop",
           [](auto& stack) {
             RC_PRE(!stack.empty());
             return stack.pop();
           }),
      call("clear", [](auto& stack) { stack.items.clear(); }),
      call("size", [](const auto& stack) { return stack.items.size(); }));
}

TEST(Stacks, DropOnlyTheCallThatIsRefused) { check_stacks<Stack<SIZE_MAX>, Stack<SIZE_MAX - 1>>(); }
TEST(Stacks, GrowLarge) { check_stacks<Stack<SIZE_MAX>, Stack<128>>(); }
TEST(Stacks, MustRefuseAlike) { check_stacks<Stack<SIZE_MAX>, Stack<SIZE_MAX, false>>(); }

TEST(Stacks, AreNeverCalled) {
  agree_on<Stack<1>, Stack<2>>(call("pop", [](auto& stack) { RC_PRE(!stack.empty()); }));
}

}  // namespace
