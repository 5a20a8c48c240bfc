#include "harness/core/timing/speed_table.hpp"

#include <fmt/format.h>
#include <cmath>
#include <utility>

#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

std::optional<Ratio> SpeedTable::ratio(const Size& size, std::size_t solver) const {
  if (size.rounds[solver].empty() || size.rounds[baseline].empty()) return std::nullopt;
  return ratio_of(size.rounds[solver], size.rounds[baseline]);
}

std::optional<Ratio> SpeedTable::ratio_at_largest(std::size_t solver) const {
  return sizes.empty() ? std::nullopt : ratio(sizes.back(), solver);
}

std::optional<double> SpeedTable::growth(std::size_t solver) const {
  if (sizes.size() < 2 || sizes.back().rounds[solver].empty()) return std::nullopt;
  const Size& before = sizes[sizes.size() - 2];
  return std::log(median(sizes.back().rounds[solver]) / median(before.rounds[solver])) /
         std::log(sizes.back().amount / before.amount);
}

const char* SpeedTable::verdict(std::size_t solver) const {
  const std::optional<Ratio> last = ratio_at_largest(solver);
  return !last                ? "not timed"
         : solver == baseline ? "baseline"
         : last->tie          ? "tie"
         : last->value < 1    ? "faster"
                              : "slower";
}

std::vector<std::vector<std::string>> SpeedTable::rows() const {
  std::vector<std::vector<std::string>> all{
      {"size", "solver", "median", "spread", "ratio", "memory"}};
  for (const Size& size : sizes) {
    std::string label = printable(size.label);
    for (std::size_t i = 0; i < solvers.size(); ++i) {
      if (size.rounds[i].empty()) continue;
      const std::optional<Ratio> its = i == baseline ? std::nullopt : ratio(size, i);
      all.push_back(
          {std::exchange(label, ""), printable(solvers[i]), duration_text(median(size.rounds[i])),
           fmt::format("±{:.0f}%", 100 * spread(size.rounds[i])),
           its             ? fmt::format("{:.3g}{}", its->value, its->tie ? " tie" : "")
           : i == baseline ? "1"
                           : "",
           size.megabytes[i] < 0.5 ? "<1 MB" : fmt::format("{:.0f} MB", size.megabytes[i])});
    }
  }
  return all;
}

std::vector<std::vector<std::string>> SpeedTable::summary_rows() const {
  std::vector<std::vector<std::string>> all{{"solver", "growth", "at the largest size"}};
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const std::optional<Ratio> last = ratio_at_largest(i);
    const std::optional<double> power = growth(i);
    std::string words = verdict(i);
    if (last && i != baseline)
      words = last->tie
                  ? "a tie with " + printable(solvers[baseline])
                  : fmt::format("{:.1f} times {} than {}", std::max(last->value, 1 / last->value),
                                words, printable(solvers[baseline]));
    all.push_back({printable(solvers[i]),
                   power ? fmt::format("{}^{:.1f}", unit, std::max(0.0, *power)) : "", words});
  }
  return all;
}

std::string SpeedTable::text() const {
  return join(align(rows()), "\n") + "\n\n" + join(align(summary_rows()), "\n") + "\n";
}

}  // namespace crosscheck
