// A property of a solver, judged as a solver is: its answer is kHolds, or what went wrong.
#pragma once

#include "harness/run/solver.hpp"

namespace crosscheck {

constexpr std::string_view kHolds = "the property holds\n";

// A property may call its solver several times, and an oracle too.
constexpr double kPropertyTimeFactor = 20;

// Both throw a UserError if the problem has no such property.
bool has_property(const Task& task, const std::string& solver, const std::string& property);
std::shared_ptr<Solver> property_solver(const Task& task, const detail::Variant& variant,
                                        const std::string& property);

}  // namespace crosscheck
