// The cases worth building on: those that hold the best score for some feature. What a worker finds
// in a unit of work stays apart until its update is learned.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/guide/scores.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {

// These keep memory flat.
struct FrontierLimits {
  std::size_t cases;
  std::size_t volume;  // Of one case.
  std::size_t features_in_unit;
  std::size_t update_bytes;
};

// `volume(case)` must give a case's number of values.
template <class Case>
class Frontier {
 public:
  struct Kept {
    Case value;
    bool is_open = false;  // See Improvements.
    std::uint32_t id = 0;  // From 1, in the order of keeping.
    std::uint32_t features = 0;
    static void fields(auto& self, auto visit) {
      visit(self.value, self.is_open, self.id, self.features);
    }
  };

  struct Update {
    std::vector<Kept> cases;
    std::vector<Score> scores;
    std::vector<Score> attempts;
    static void fields(auto& self, auto visit) { visit(self.cases, self.scores, self.attempts); }
  };

  explicit Frontier(FrontierLimits limits) : limits_(limits) {}

  // Keeps `make()` if its run beats a score.
  Gain consider(std::size_t tracer, std::span<const Site> sites, std::uint64_t steps,
                std::size_t values, const auto& make) {
    if (values > limits_.volume || unit_.scores.size() >= limits_.features_in_unit ||
        learned_.scores.size() + unit_.scores.size() >= kMostFeatures)
      return Gain::None;
    const Improvements better =
        offered_.improvements(tracer, sites, values + steps / 256, learned_.scores, unit_.scores);
    if (better.gain != Gain::None) keep(unit_, {make(), better.is_open}, better.scores);
    return better.gain;
  }

  // Null if nothing is kept. Later and smaller cases are likelier, as are open ones.
  const Case* pick(Dice& dice) const {
    const std::vector<Kept>& from =
        learned_.cases.empty() || (!unit_.cases.empty() && dice.chance(30)) ? unit_.cases
                                                                            : learned_.cases;
    if (from.empty()) return nullptr;
    for (int tries = dice.chance(40) ? kTriesForAnOpenCase : 0; tries > 0; --tries) {
      if (const Kept& any = dice.pick(from); any.is_open) return &any.value;
    }
    const Case& late = from[from.size() - 1 - dice.skewed(from.size() - 1)].value;
    const Case& any = dice.pick(from).value;
    return dice.chance(30) || volume(late) < volume(any) ? &late : &any;
  }

  // Those that have been learned.
  std::vector<Case> cases() const {
    std::vector<Case> all(learned_.cases.size());
    std::ranges::transform(learned_.cases, all.begin(), &Kept::value);
    return all;
  }

  // How much an attempt on the comparison is worth. It falls with each that has been made.
  std::uint64_t promise(std::size_t tracer, const Site& site) const {
    std::uint64_t attempts = 0;
    bool was_equal = false;
    for (const Knowledge* known : {&learned_, &unit_}) {
      const Score* made = known->attempts.find(feature_of(tracer, site, Feature::Hits, 0));
      attempts += made == nullptr ? 0 : made->value;
      was_equal |= known->scores.find(feature_of(tracer, site, Feature::Equal, 1)) != nullptr;
    }
    return (was_equal ? 1 << 16 : 1 << 18) / (2 + attempts) + 1;
  }

  void attempt(std::size_t tracer, const Site& site) {
    if (unit_.attempts.size() < kMostFeatures)
      ++unit_.attempts.at(feature_of(tracer, site, Feature::Hits, 0), 0).value;
  }

  // Ends the unit. If its cases do not all fit, the largest are left out.
  Update update() {
    Knowledge unit = std::exchange(unit_, {});
    offered_ = {};
    Update update{std::move(unit.cases), unit.scores.all(), unit.attempts.all()};
    std::ranges::stable_sort(update.cases, {}, [](const Kept& one) { return volume(one.value); });
    std::size_t bytes = 0;
    std::erase_if(update.cases, [&](const Kept& one) {
      return (bytes += pack(one).size()) > limits_.update_bytes;
    });
    std::ranges::sort(update.cases, {}, &Kept::id);
    return update;
  }

  void learn(Update update) {
    std::ranges::stable_sort(update.scores, {}, &Score::holder);
    for (Kept& kept : update.cases) {
      keep(learned_, {std::move(kept.value), kept.is_open},
           std::ranges::equal_range(update.scores, kept.id, {}, &Score::holder));
    }
    for (const Score& score : update.scores) {
      std::uint32_t& best = learned_.scores.at(score.feature, score.value).value;
      best = std::min(best, score.value);
    }
    for (const Score& made : update.attempts) {
      if (learned_.attempts.size() < kMostFeatures)
        learned_.attempts.at(made.feature, 0).value += made.value;
    }
  }

 private:
  static constexpr std::size_t kMostFeatures = 1 << 18;
  static constexpr int kTriesForAnOpenCase = 30;

  struct Knowledge {
    std::vector<Kept> cases;  // By id.
    Scores scores;
    Scores attempts;
    std::uint32_t last_id = 0;
  };

  // The case takes over the features that it beats. One that is left with none is dropped.
  void keep(Knowledge& known, Kept kept, std::span<const Score> scores) const {
    kept.id = ++known.last_id;
    std::vector<Kept>& cases = known.cases;
    for (const Score& score : scores) {
      Score& best = known.scores.at(score.feature, UINT32_MAX);
      if (best.value <= score.value) continue;
      const auto old = std::ranges::lower_bound(cases, best.holder, {}, &Kept::id);
      if (old != cases.end() && old->id == best.holder && --old->features == 0) cases.erase(old);
      best = {score.feature, score.value, kept.id};
      ++kept.features;
    }
    if (kept.features == 0) return;
    if (cases.size() == limits_.cases)
      cases.erase(std::ranges::min_element(cases, {}, &Kept::features));
    cases.push_back(std::move(kept));
  }

  FrontierLimits limits_;
  Knowledge learned_;
  Knowledge unit_;
  OfferedScores offered_;  // In this unit.
};

}  // namespace crosscheck
