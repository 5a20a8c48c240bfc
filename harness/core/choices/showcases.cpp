#include "harness/core/choices/showcases.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFeatures = 4096;
constexpr std::size_t kMostShowcases = 300;  // Of one order.
constexpr int kTriesForAShowcase = 8;
constexpr std::size_t kFewShowcases = 16;  // An order with fewer is picked less often.
constexpr unsigned kTiePercent = 10;  // Of equals that take over, so that the set keeps changing.

}  // namespace

const Showcases::Showcase* Showcases::pick(Dice& dice) const {
  for (int left = kTriesForAShowcase; left > 0; --left) {
    const std::vector<Showcase>& cases = dice.pick(orders_).cases;
    if (dice.below(kFewShowcases) >= cases.size()) continue;
    if (const Showcase& one = dice.pick(cases); one.features > 0) return &one;
  }
  return nullptr;
}

// In a full order it takes the place of the case with the fewest features, and those features too.
std::uint16_t Showcases::Order::add(Choices choices, std::string_view bytes) {
  auto place = std::ranges::min_element(cases, {}, &Showcase::features);
  if (place == cases.end() || (place->features > 0 && cases.size() < kMostShowcases))
    place = cases.emplace(cases.end());
  place->choices = std::move(choices);
  place->bytes = bytes;
  return static_cast<std::uint16_t>(place - cases.begin());
}

void Showcases::offer(std::string_view bytes, std::span<const Site> sites, std::size_t edges,
                      Dice& dice, const std::function<Choices()>& make) {
  if (bytes.empty() || bytes.size() > kLengths.back()) return;
  Order& order = orders_[std::ranges::lower_bound(kLengths, bytes.size()) - kLengths.begin()];
  order.records.resize(kFeatures);
  // An edge is worth two bytes.
  const auto merit = static_cast<std::uint16_t>(1 + 2 * edges + kLengths.back() - bytes.size());
  const int to_beat = merit + (dice.chance(kTiePercent) ? 1 : 0);
  std::optional<std::uint16_t> own;
  for (const Site& site : sites) {
    Record& record = order.records[site.number % kFeatures];
    // A comparison is a feature if it came out equal. Only one branch on it all can be predicted.
    const int is_feature = (site.id & 1) <= site.equal ? 1 : 0;
    if (record.merit >= is_feature * to_beat) continue;
    if (!own) own = order.add(make(), bytes);
    if (record.merit > 0) --order.cases[record.holder].features;
    ++order.cases[*own].features;
    record = {merit, *own};
  }
}

}  // namespace crosscheck
