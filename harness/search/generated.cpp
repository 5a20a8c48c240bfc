// Runs the user's generator program.
#include "harness/search/strategy.hpp"

namespace crosscheck {
namespace {

class Generated : public Strategy {
 public:
  explicit Generated(const SearchSettings& settings) : settings_(settings) {}

  // Any language's int can hold the seed.
  std::optional<Case> propose(const Turn& turn) override {
    return settings_.generated(1 + turn.dice.below(INT32_MAX));
  }

 private:
  const SearchSettings& settings_;
};

}  // namespace

std::unique_ptr<Strategy> generated(const SearchSettings& settings) {
  return std::make_unique<Generated>(settings);
}

}  // namespace crosscheck
