// Moves a case's values until a comparison in the program lands on equality.
//
// A *direction* is some of the case's values, which move together by one offset. A subclass says
// what directions its kind of case has. `volume(case)` must give a case's number of values.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "crosscheck/dice.hpp"
#include "harness/core/guide/trace.hpp"
#include "harness/core/support/interval.hpp"

namespace crosscheck {

template <class Case, class Direction>
class Steering {
 public:
  using TraceFunction = std::function<std::optional<Trace>(const Case&)>;
  using Weight = std::function<std::uint64_t(const Site&)>;

  struct Point {
    Wide offset;
    Case input;
    Trace trace;
  };

  struct Attempt {
    Site site;
    Direction direction;
    std::vector<Case> found;
  };

  virtual ~Steering() = default;

  // Picks one of the comparisons that it can move, by their weights, and solves it.
  std::optional<Attempt> solve_one(const Point& base, const Weight& weight) {
    const auto attempt = [&](const Site& site, const Direction& direction,
                             std::optional<Point> first) {
      return Attempt{site, direction, solve(base, site.id, direction, std::move(first))};
    };
    if (dice_.chance(30)) {
      const Site* site = choose(base.trace, weight, [&](const Site& one) {
        return magnitude(one.distance) > 1 && substitution(base.input, one);
      });
      if (const auto swap = site == nullptr ? std::nullopt : substitution(base.input, *site))
        return attempt(*site, swap->first, probe(base.input, swap->first, swap->second));
    }
    // One probe shows all the comparisons that a direction moves. Those of loop counters stay at 1.
    for (int tries = 0; tries < kDirectionsTried; ++tries) {
      const std::optional<Direction> direction = draw_direction(base.input);
      auto moved = direction ? probe(base.input, *direction, draw_step(base.input, *direction))
                             : std::nullopt;
      if (!direction || !moved) continue;
      const Site* site = choose(base.trace, weight, [&](const Site& one) {
        const Site* after = moved->trace.find(one.id);
        return after != nullptr && (after->distance != one.distance || after->equal > one.equal);
      });
      if (site != nullptr) return attempt(*site, *direction, std::move(moved));
    }
    return std::nullopt;
  }

  // Cases on which the site's operands are equal once more than in `base`, and their neighbours.
  // Failing that, the nearest found. It starts with `direction`, whose first probe may have been
  // made.
  std::vector<Case> solve(Point base, std::uint64_t site, std::optional<Direction> direction,
                          std::optional<Point> first) {
    site_ = site;
    equal_ = base.trace.find(site)->equal;
    found_.clear();
    const auto distance = [&] { return magnitude(base.trace.find(site)->distance); };
    for (int idle = 0; idle < kMostIdleDirections && runs_ > 0 && direction;) {
      const Wide before = distance();
      const Result result = search_line(base, *direction, std::exchange(first, std::nullopt));
      if (result == Result::Landed) return std::move(found_);
      idle = distance() < before - before / 8 ? 0 : idle + 1;
      if (result == Result::Straddled && dice_.chance(50)) {
        try_a_factor(base, *direction);
        if (exists(base.input, *direction)) continue;
      }
      direction = next_direction(base.input, *direction);
    }
    if (found_.size() > 2) found_.erase(found_.begin(), found_.end() - 2);
    found_.push_back(std::move(base.input));
    return std::move(found_);
  }

  virtual std::optional<Direction> draw_direction(const Case& input) = 0;

 protected:
  // It makes at most `runs` calls of the trace.
  Steering(Dice& dice, TraceFunction trace, int runs)
      : dice_(dice), trace_(std::move(trace)), runs_(runs) {}

  // The values that hold one of the comparison's operands, and the offset that makes them the
  // other.
  virtual std::optional<std::pair<Direction, Wide>> substitution(const Case& input,
                                                                 const Site& site) = 0;
  // Where to go on when `last` has done what it can.
  virtual std::optional<Direction> next_direction(const Case& input, const Direction& last) = 0;
  // A value that `direction` does not start with, as a direction of its own, and what it is now.
  virtual std::optional<std::pair<Direction, Wide>> other_value(const Case& input,
                                                                const Direction& direction) = 0;
  virtual bool exists(const Case& input, const Direction& direction) const = 0;
  virtual bool is_length(const Case& input, const Direction& direction) const = 0;
  virtual Interval offsets(const Case& input, const Direction& direction) const = 0;
  virtual std::optional<Case> turned(const Case& base, const Direction& direction, Wide offset) = 0;

  Dice& dice_;

 private:
  static constexpr std::size_t kMostValues = 20'000;
  static constexpr std::int64_t kLargestFactor = 1 << 16;
  static constexpr int kDirectionsTried = 4;
  static constexpr int kMostMisses = 3;
  static constexpr int kMostIdleDirections = 3;

  enum class Result { Landed, Straddled, Stuck };

  struct Sample {
    Wide offset;
    Wide distance;
  };

  // Where the line through the two meets 0. It is never b's own offset.
  static Wide secant(const Sample& a, const Sample& b) {
    const long double step = static_cast<long double>(b.distance) *
                             static_cast<long double>(a.offset - b.offset) /
                             static_cast<long double>(b.distance - a.distance);
    const auto whole = static_cast<Wide>(std::round(std::clamp(step, -1e20L, 1e20L)));
    return b.offset + (whole != 0 ? whole : step < 0 ? -1 : 1);
  }

  const Site* choose(const Trace& trace, const Weight& weight, const auto& wanted) {
    const Site* chosen = nullptr;
    std::uint64_t total = 0;
    for (const Site& site : trace.sites) {
      if (site.distance == 0 || !wanted(site)) continue;
      const std::uint64_t own = weight(site);
      if (dice_.below(total += own) < own) chosen = &site;
    }
    return chosen;
  }

  // An offset to try first.
  Wide draw_step(const Case& input, const Direction& direction) {
    const Interval range = offsets(input, direction);
    const bool up = range.lo >= 0 || (range.hi > 0 && dice_.chance(50));
    const Wide room =
        std::min<Wide>(up ? range.hi : -range.lo, is_length(input, direction) ? 8 : kInt64.hi);
    const Wide size = dice_.chance(50) || room < 1 ? 1 : std::max<Wide>(1, dice_.skewed(room));
    return up ? size : -size;
  }

  std::optional<Point> probe(const Case& base, const Direction& direction, Wide offset) {
    if (runs_-- <= 0) return std::nullopt;
    std::optional<Case> input = turned(base, direction, offset);
    if (!input || *input == base) return std::nullopt;
    // A large case counts for several runs.
    runs_ -= static_cast<int>(volume(*input) / 500);
    std::optional<Trace> trace = volume(*input) > kMostValues ? std::nullopt : trace_(*input);
    if (!trace) return std::nullopt;
    return Point{offset, std::move(*input), std::move(*trace)};
  }

  bool lands(const Point& point) const {
    const Site* site = point.trace.find(site_);
    return site != nullptr && site->equal > equal_;
  }

  // Secant steps until the operands change sides. From then on, they take turns with bisection.
  Result search_line(Point& best, const Direction& direction, std::optional<Point> first) {
    const Case base = best.input;
    const Interval range = offsets(base, direction);
    Sample last{0, best.trace.find(site_)->distance};
    std::optional<Sample> across;
    Wide nearest = magnitude(last.distance);
    Wide offset = first ? first->offset : draw_step(base, direction);
    for (int round = 0, misses = 0; misses < kMostMisses && offset != last.offset; ++round) {
      std::optional<Point> point =
          first ? std::exchange(first, std::nullopt) : probe(base, direction, offset);
      if (point && lands(*point)) {
        keep_landing(base, direction, offset);
        return Result::Landed;
      }
      const Site* site = point ? point->trace.find(site_) : nullptr;
      if (site == nullptr || site->distance == 0) {
        ++misses;
        offset = last.offset + (offset - last.offset) / 2;
        continue;
      }
      const Sample now{offset, site->distance};
      const bool closer = magnitude(now.distance) < nearest;
      if (closer) {
        nearest = magnitude(now.distance);
        best = std::move(*point);
      }
      if ((now.distance < 0) != (last.distance < 0)) across = last;
      if (across && magnitude(across->offset - now.offset) == 1) {
        for (const Wide side : {across->offset, now.offset}) {
          if (auto input = turned(base, direction, side)) found_.push_back(std::move(*input));
        }
        return Result::Straddled;
      }
      if (across) {
        const auto [lo, hi] = std::minmax(across->offset, now.offset);
        offset = round % (closer ? 3 : 2) == 0 && round > 1
                     ? lo + (hi - lo) / 2
                     : std::clamp(secant(*across, now), lo + 1, hi - 1);
      } else {
        misses += closer || round == 0 ? 0 : now.distance == last.distance ? 2 : 1;
        offset =
            std::clamp(now.distance == last.distance ? times(now.offset, 64) : secant(last, now),
                       range.lo, range.hi);
      }
      last = now;
    }
    return Result::Stuck;
  }

  // Where a division makes many offsets land, faults lie at the two ends of that stretch.
  void keep_landing(const Case& base, const Direction& direction, Wide offset) {
    found_.clear();
    const auto keep = [&](Wide at) {
      if (auto input = turned(base, direction, at); input && !std::ranges::contains(found_, *input))
        found_.push_back(std::move(*input));
    };
    keep(offset);
    const Wide side = dice_.chance(50) ? 1 : -1;
    const Interval range = offsets(base, direction);
    const auto misses = [&](Wide further) {
      const auto point = range.has(offset + side * further)
                             ? probe(base, direction, offset + side * further)
                             : std::nullopt;
      return !point || !lands(*point);
    };
    Wide edge = 1;
    while (!misses(edge)) edge *= 8;
    if (edge > 1) edge = first_where(edge / 8 + 1, edge - 1, misses);
    for (const Wide further : {edge - 1, edge, Wide{-1}}) keep(offset + side * further);
  }

  // A product only reaches its goal if the other factors divide it.
  void try_a_factor(Point& point, const Direction& direction) {
    const Site& site = *point.trace.find(site_);
    const auto other = other_value(point.input, direction);
    if (!other) return;
    const Interval range = offsets(point.input, other->first) + Interval::point(other->second);
    const std::int64_t goal =
        kInt64.clamp(magnitude(Wide{site.right} + (dice_.chance(70) ? 0 : site.distance)));
    std::vector<std::int64_t> factors;
    for (std::int64_t factor = 1; factor <= kLargestFactor && factor * factor <= goal; ++factor) {
      if (goal % factor == 0) factors.insert(factors.end(), {factor, goal / factor});
    }
    std::erase_if(factors, [&](std::int64_t factor) { return !range.has(factor); });
    if (factors.empty()) return;
    // Those near the square root leave the least for the other factor.
    const Wide factor = factors[factors.size() - 1 - dice_.skewed(factors.size() - 1)];
    auto moved = probe(point.input, other->first, factor - other->second);
    if (moved && lands(*moved)) found_.push_back(moved->input);
    if (const Site* now = moved ? moved->trace.find(site_) : nullptr;
        now != nullptr && now->distance != 0)
      point = std::move(*moved);
  }

  TraceFunction trace_;
  int runs_;
  std::uint64_t site_ = 0;
  std::uint64_t equal_ = 0;
  std::vector<Case> found_;
};

}  // namespace crosscheck
