// Shares CROSSCHECK_TOTAL_TIME among a program's properties.
//
// No property knows how many will follow it. So before main, the program runs once more with the
// same arguments, and in that run each property only counts itself.
#pragma once

#include <cstddef>
#include <optional>

namespace crosscheck::library {

// If this is that run, it counts one property.
bool only_counts_properties();

struct TimeShare {
  double seconds;
  double most_seconds;  // For as long as it still reaches new code.
};

// Of the seconds that are left, for a property with so many after it.
TimeShare share_of(double left, std::size_t later, double even_at_start, bool is_guided);

// For the next property. Nothing if there is no total. Throws a UserError if that is no number.
std::optional<TimeShare> take_time_share();

}  // namespace crosscheck::library
