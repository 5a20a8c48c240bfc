// The times of several solvers at several sizes.
#pragma once

#include <optional>
#include <string>

#include "harness/core/timing/rounds.hpp"

namespace crosscheck {

struct SpeedTable {
  struct Size {
    std::string label;                   // Such as "n = 1,000".
    double amount = 0;                   // What growth is measured against.
    std::vector<Rounds> rounds = {};     // For each solver,
    std::vector<double> megabytes = {};  // and so is its peak memory.

    static void fields(auto& self, auto visit) {
      visit(self.label, self.amount, self.rounds, self.megabytes);
    }
  };

  std::vector<std::string> solvers;
  std::size_t baseline = 0;
  std::string unit;              // Of the amounts.
  std::vector<Size> sizes = {};  // The smallest first.

  // These give nothing where a solver was not timed.
  std::optional<Ratio> ratio(const Size& size, std::size_t solver) const;
  std::optional<Ratio> ratio_at_largest(std::size_t solver) const;
  // The k for which its time goes as the amount to the power k, between the two largest sizes.
  std::optional<double> growth(std::size_t solver) const;

  // "baseline", "tie", "faster", "slower" or "not timed", at the largest size.
  const char* verdict(std::size_t solver) const;

  // Each starts with a row of headings. The first has a row for each size and solver, and the
  // second one for each solver.
  std::vector<std::vector<std::string>> rows() const;
  std::vector<std::vector<std::string>> summary_rows() const;
  std::string text() const;
};

}  // namespace crosscheck
