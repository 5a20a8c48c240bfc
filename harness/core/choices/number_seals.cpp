#include "harness/core/choices/number_seals.hpp"

#include "harness/core/choices/choice_steering.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostNumberSeals = 8;
// A smaller number is most often a count or an index.
constexpr Wide kLeastSealedNumber = 1024;

std::optional<Choices> made_equal(Choices choices, Wide left, Wide right) {
  const std::vector<Place> lefts = holders_of(choices, left);
  const std::vector<Place> rights = holders_of(choices, right);
  if (lefts.empty() == rights.empty()) return std::nullopt;
  Choice& stored = choices[(lefts.empty() ? rights : lefts).back()];
  stored.set(as_value_of(stored, lefts.empty() ? left : right));
  return choices;
}

}  // namespace

void NumberSeals::learn(const Choices& choices, const ComparisonLog& log) {
  for (const Comparison& one : log.all()) {
    if (seals_.size() == kMostNumberSeals) return;
    if (one.kind != Comparison::Kind::Numbers || !one.is_equal ||
        magnitude(one.left) < kLeastSealedNumber ||
        std::ranges::contains(seals_, one.site, &Known::site))
      continue;
    // A site that also met unequal numbers looks something up.
    const auto is_unequal = [&](const Comparison& other) {
      return other.site == one.site && !other.is_equal;
    };
    if (holders_of(choices, one.left).size() == 1 && std::ranges::none_of(log.all(), is_unequal))
      seals_.push_back({one.site});
  }
}

std::optional<Choices> NumberSeals::guess_at_one(const Choices& choices, const ComparisonLog& log,
                                                 Dice& dice) const {
  if (seals_.size() == kMostNumberSeals) return std::nullopt;
  std::vector<const Comparison*> unequal;
  for (const Comparison& one : log.all()) {
    if (one.kind == Comparison::Kind::Numbers && !one.is_equal &&
        std::max(magnitude(one.left), magnitude(one.right)) >= kLeastSealedNumber &&
        !std::ranges::contains(seals_, one.site, &Known::site))
      unequal.push_back(&one);
  }
  if (unequal.empty()) return std::nullopt;
  const Comparison& one = *dice.pick(unequal);
  return made_equal(choices, one.left, one.right);
}

std::optional<NumberSeals::Broken> NumberSeals::broken_in(const ComparisonLog& log) {
  for (std::size_t left = seals_.empty() ? 0 : log.count; left > 0; --left) {
    const Comparison& one = log.entries[left - 1];
    const auto known = std::ranges::find(seals_, one.site, &Known::site);
    if (known != seals_.end() && !one.is_equal) return Broken{one.left, one.right, known->record};
  }
  return std::nullopt;
}

std::optional<NumberSeals::Broken> NumberSeals::broken_in(std::span<const Site> sites) {
  if (seals_.empty()) return std::nullopt;
  for (auto site = sites.rbegin(); site != sites.rend() && site->is_comparison(); ++site) {
    const auto known = std::ranges::find(seals_, site->id, &Known::site);
    if (known != seals_.end() && site->distance != 0 && magnitude(site->distance) < INT64_MAX)
      return Broken{Wide{site->right} + site->distance, site->right, known->record};
  }
  return std::nullopt;
}

std::optional<Choices> NumberSeals::Broken::resealed(Choices choices) const {
  return made_equal(std::move(choices), left, right);
}

}  // namespace crosscheck
