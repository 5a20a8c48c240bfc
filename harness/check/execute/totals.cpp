#include "harness/check/execute/totals.hpp"

#include <bit>

namespace crosscheck {

void DistinctCount::add(std::uint64_t hash) {
  if (std::countl_zero(hash) < halvings_) return;
  if (hash == 0) hash = UINT64_MAX >> halvings_;
  std::size_t at = hash;
  while (slots_[at &= slots_.size() - 1] != 0 && slots_[at] != hash) ++at;
  if (std::exchange(slots_[at], hash) != 0 || ++kept_ * 2 <= slots_.size()) return;
  const bool full = kept_ > kExact;
  halvings_ += full ? 1 : 0;
  kept_ = 0;
  for (const std::uint64_t old :
       std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * (full ? 1 : 2)))) {
    if (old != 0) add(old);
  }
}

void widen(Extents& extents, const Input& input) {
  extents.resize(input.columns.size(), Interval::none());
  for (Id variable = 0; variable < extents.size(); ++variable) {
    if (input.columns[variable].empty()) continue;
    const auto [least, most] = std::ranges::minmax(input.columns[variable]);
    extents[variable] = extents[variable] | Interval{least, most};
  }
}

void widen(Extents& extents, const Extents& more) {
  extents.resize(std::max(extents.size(), more.size()), Interval::none());
  for (Id variable = 0; variable < more.size(); ++variable)
    extents[variable] = extents[variable] | more[variable];
}

Totals Totals::of(const std::vector<Solver>& solvers) {
  Totals totals;
  for (const Solver& solver : solvers)
    totals.tallies.push_back(
        {.failures = solver.error.empty() ? 0 : bit(Verdict::CannotRun), .error = solver.error});
  return totals;
}

std::vector<std::string> Totals::bounds_missed(const Spec& spec) const {
  std::vector<std::string> missed;
  for (Id id = 0; id < extents.size(); ++id) {
    const Variable& variable = spec.format().variables[id];
    if (!spec.format().is_named(id)) continue;
    const Interval range = spec.facts(id).range;
    for (const Wide bound : {range.lo, range.hi}) {
      const std::string text =
          spec.format().label(id) + " = " + show_value(variable, kInt64.clamp(bound));
      if (!extents[id].has(bound) && !std::ranges::contains(missed, text)) missed.push_back(text);
    }
  }
  return missed;
}

}  // namespace crosscheck
