#include "harness/check/corpus/set_cover.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace crosscheck {
namespace {

constexpr std::size_t kMostSteps = 2'000'000;

// Branches on the uncovered element that the fewest sets hold.
class CoverSearch {
 public:
  explicit CoverSearch(const std::vector<std::set<std::size_t>>& sets) : sets_(sets) {
    std::set<std::set<std::size_t>> seen;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if (!seen.insert(sets[i]).second) continue;
      for (const std::size_t element : sets[i]) elements_[element].holders.push_back(i);
    }
    for (auto& entry : elements_) {
      std::ranges::stable_sort(entry.second.holders, [&](std::size_t a, std::size_t b) {
        return sets[a].size() > sets[b].size();
      });
    }
  }

  SetCover run() {
    extend();
    return {*best_, steps_ <= kMostSteps};
  }

 private:
  struct Element {
    std::vector<std::size_t> holders;
    int covered = 0;
  };

  void extend() {
    const Element* hardest = nullptr;
    for (const auto& [name, element] : elements_) {
      if (element.covered == 0 &&
          (hardest == nullptr || element.holders.size() < hardest->holders.size()))
        hardest = &element;
    }
    if (hardest == nullptr) {
      best_ = chosen_;
      return;
    }
    for (const std::size_t set : hardest->holders) {
      if (best_ && (chosen_.size() + 1 >= best_->size() || ++steps_ > kMostSteps)) return;
      chosen_.push_back(set);
      for (const std::size_t element : sets_[set]) ++elements_[element].covered;
      extend();
      for (const std::size_t element : sets_[set]) --elements_[element].covered;
      chosen_.pop_back();
    }
  }

  const std::vector<std::set<std::size_t>>& sets_;
  std::map<std::size_t, Element> elements_;
  std::vector<std::size_t> chosen_;
  std::optional<std::vector<std::size_t>> best_;
  std::size_t steps_ = 0;
};

}  // namespace

SetCover smallest_cover(const std::vector<std::set<std::size_t>>& sets) {
  return CoverSearch(sets).run();
}

}  // namespace crosscheck
