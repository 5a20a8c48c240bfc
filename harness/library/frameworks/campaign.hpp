// The time for each property's campaign: CROSSCHECK_TIME, or a share of CROSSCHECK_TOTAL_TIME.
//
// No property knows how many will follow it. So before main, the program runs once more with the
// same arguments, and in that run each property only counts itself.
#pragma once

#include <cstddef>
#include <optional>

#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {

// If this is that run, it counts one property.
bool only_counts_properties();

struct TimeShare {
  double seconds;
  double most_seconds;  // For as long as it still reaches new code.
};

// Of the seconds that are left, for a property with so many after it.
TimeShare share_of(double left, std::size_t later, double even_at_start, bool is_guided);

struct Campaign {
  std::optional<double> seconds = {};
  int jobs = 1;
  double most_seconds = 0;  // It may go on for so long, while it still reaches new code.
};

// For the next property. Throws a UserError if a time is no number.
Campaign take_campaign();

}  // namespace crosscheck::library
