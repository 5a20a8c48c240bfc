// A property, and how it is to be run: by its options, unless the environment says otherwise.
#pragma once

#include "harness/library/frameworks/framework.hpp"
#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

constexpr double kShrinkSeconds = 10;  // By default.

// In place of a variant's number: the oracle, or a property that has no variants.
constexpr std::size_t kWhole = SIZE_MAX;

struct Subject {
  // Throws a UserError if a variable makes no sense.
  Subject(const detail::DrawnProperty& its_property, const fs::path& its_folder);

  const detail::DrawnProperty* property;
  std::vector<Argument> arguments;
  std::string folder;  // Its name tells this property from the others in its test.
  std::uint64_t seed;
  detail::Params params;
  bool has_max_size;  // Then no case is larger.
  Limits limits;
  double shrink_seconds;
  detail::Framework* framework;  // May be null.
  std::vector<bool> active;      // For each variant, whether it is run.
  // The failures that a campaign has reported and goes on past, each with the variant that had it.
  std::vector<std::pair<std::string, Cause>> known_failures;

  // With that variant alone. kWhole leaves just the oracle.
  Subject only(std::size_t variant) const;
  // kWhole if there is none of that name.
  std::size_t variant_named(const std::string& name) const;
};

}  // namespace crosscheck::library
