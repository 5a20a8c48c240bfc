#include <algorithm>
#include <array>
#include <deque>
#include <set>

#include "planted.hpp"

namespace planted {
namespace {

const bool kOddRun = planted("odd-run");
const bool kBySubtraction = planted("by-subtraction");
const bool kNestedSpan = planted("nested-span");
const bool kWrappedGrowth = planted("wrapped-growth");
const bool kNoTombstone = planted("no-tombstone");
const bool kStaleRead = planted("stale-read");
const bool kFullBuffer = planted("full-buffer");

bool is_before(int a, int b) {
  return kBySubtraction ? static_cast<int>(static_cast<unsigned>(a) - b) < 0 : a < b;
}

// Insertion sort on runs of 64, which are then merged in pairs.
std::vector<int> sorted(std::vector<int> values) {
  const std::ptrdiff_t size = values.end() - values.begin();
  for (std::ptrdiff_t i = 0; i < size; ++i) {
    for (auto at = i; at % 64 != 0 && is_before(values[at], values[at - 1]); --at)
      std::swap(values[at], values[at - 1]);
  }
  for (std::ptrdiff_t width = 64; width < size; width *= 2) {
    std::vector<int> merged(size);
    for (std::ptrdiff_t start = 0; start + (kOddRun ? width : 0) < size; start += 2 * width) {
      const auto at = [&](int runs) {
        return values.begin() + std::min(start + runs * width, size);
      };
      std::merge(at(0), at(1), at(1), at(2), merged.begin() + start, is_before);
    }
    values = merged;
  }
  return values;
}

int covered(std::vector<Span> spans) {
  std::sort(spans.begin(), spans.end());
  int total = 0;
  int end = 0;
  for (const auto& [start, length] : spans) {
    total += std::max(0, start + length - std::max(start, end));
    end = kNestedSpan ? start + length : std::max(end, start + length);
  }
  return total;
}

struct Ring {
  std::vector<int> slots = std::vector<int>(16);
  std::size_t head = 0;
  std::size_t size = 0;

  void push(int value) {
    if (size == slots.size()) {
      if (!kWrappedGrowth)
        std::rotate(slots.begin(), slots.begin() + static_cast<int>(std::exchange(head, 0)),
                    slots.end());
      slots.resize(2 * size);
    }
    slots[(head + size++) % slots.size()] = value;
  }

  int pop() {
    --size;
    return slots[std::exchange(head, (head + 1) % slots.size())];
  }
};

// Open addressing. It is never full, as each step takes one slot at most.
struct Table {
  static constexpr int kFree = -1;
  static constexpr int kErased = -2;
  std::vector<int> slots;

  int& slot_of(int key) {
    std::size_t at = key * 2654435761U % slots.size();
    while (slots[at] != kFree && slots[at] != key) at = (at + 1) % slots.size();
    return slots[at];
  }
};

// Up to 23 bytes are kept in place. The last byte then has the room that is left, and so ends them.
struct SmallString {
  std::array<char, 24> place{};
  std::string heap;

  SmallString() { place[23] = 23; }
  bool is_small() const { return kFullBuffer ? place[23] > 0 : place[23] >= 0; }
  std::string text() const { return is_small() ? std::string(place.data(), 23 - place[23]) : heap; }

  void append(const std::string& part) {
    if (is_small() && part.size() <= static_cast<std::size_t>(place[23])) {
      std::copy(part.begin(), part.end(), place.begin() + 23 - place[23]);
      place[23] = static_cast<char>(place[23] - part.size());
      return;
    }
    heap = text() + part;
    place[23] = -1;
  }
};

}  // namespace

bool sort_matches_std(const std::vector<int>& values) {
  std::vector<int> expected = values;
  std::sort(expected.begin(), expected.end());
  return sorted(values) == expected;
}

bool union_matches_marks(const std::vector<Span>& spans) {
  std::array<char, 1100> marks{};
  for (const auto& [start, length] : spans) std::fill_n(marks.begin() + start, length, 1);
  return covered(spans) == std::count(marks.begin(), marks.end(), 1);
}

bool queue_matches_deque(const std::vector<Step>& steps) {
  Ring ring;
  std::deque<int> model;
  for (const auto& [kind, key] : steps) {
    if (kind == 0) {
      ring.push(key);
      model.push_back(key);
    } else if (kind == 1 && !model.empty()) {
      if (ring.pop() != model.front()) return false;
      model.pop_front();
    }
  }
  return ring.size == model.size();
}

bool table_matches_set(const std::vector<Step>& steps) {
  Table table{std::vector<int>(2 * steps.size() + 61, Table::kFree)};
  std::set<int> model;
  for (const auto& [kind, key] : steps) {
    int& slot = table.slot_of(key);
    if ((slot == key) != (model.count(key) == 1)) return false;
    if (kind == 0) model.insert(slot = key);
    if (kind == 1 && model.erase(key) == 1) slot = kNoTombstone ? Table::kFree : Table::kErased;
  }
  return true;
}

bool cache_matches_list(const std::vector<Step>& steps) {
  std::array<std::pair<int, int>, 4> cache;  // When it was last used, and the key.
  cache.fill({0, -1});
  std::vector<int> model;
  int time = 0;
  for (const auto [kind, key] : steps) {
    auto* entry = std::find_if(cache.begin(), cache.end(),
                               [key = key](const auto& one) { return one.second == key; });
    const auto known = std::find(model.begin(), model.end(), key);
    if ((entry == cache.end()) != (known == model.end())) return false;
    if (kind != 0 && known == model.end()) continue;
    if (entry == cache.end()) entry = std::min_element(cache.begin(), cache.end());
    if (kind == 0 || !kStaleRead) *entry = {++time, key};
    if (known != model.end() || model.size() == 4)
      model.erase(known != model.end() ? known : model.begin());
    model.push_back(key);
  }
  return true;
}

bool small_string_appends(const std::vector<std::string>& parts) {
  SmallString small;
  std::string model;
  for (const std::string& part : parts) {
    small.append(part);
    model += part;
  }
  return small.text() == model;
}

}  // namespace planted
