// What a build with sanitizers, or one that checks for overflow, reports on standard error.
//
// Such a build prints "PLACE: runtime error: WHAT" once for each place, and goes on if it can.
#pragma once

#include <set>

#include "harness/programs/run/runnable.hpp"

namespace crosscheck {

struct SanitizerReport {
  std::string place;  // The same on every input that goes wrong at this point of the program.
  std::string text;   // Its headline and top frames.
};

std::vector<SanitizerReport> reports_in(std::string_view errors);
std::string text_of(const std::vector<SanitizerReport>& reports);

// A crash that has no report of the usual form is one itself.
std::vector<SanitizerReport> reports_of_crash(const std::string& detail);

using IgnoredPlaces = std::set<std::string>;

// Runs a build, and passes it if it crashes only at these places, or for want of room.
std::shared_ptr<Runnable> ignoring_reports(std::shared_ptr<Runnable> build,
                                           std::shared_ptr<const IgnoredPlaces> places);

}  // namespace crosscheck
