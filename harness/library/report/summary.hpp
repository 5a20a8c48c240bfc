// What one run of a property came to, as data. Every report is made from this.
#pragma once

#include <climits>
#include <map>
#include <set>

#include "crosscheck/detail/property.hpp"
#include "harness/core/isolation/cause.hpp"
#include "harness/core/timing/speed_table.hpp"

namespace crosscheck::library {

// One reason why a property fails.
struct Complaint {
  std::string text;
  std::string title = {};    // The rest are for a counterexample.
  std::string command = {};  // It is in the text too, as is the next.
  std::string example = {};
  CodePlace place = {};
};

using TagCounts = std::map<detail::Tags, std::int64_t>;

// The greatest size of each group that cases are counted in.
constexpr std::array kSizeGroups{9, 29, 59, 99, 100, INT_MAX};

// What a search ran.
struct Tried {
  std::int64_t cases = 0;  // That passed.
  std::int64_t discarded = 0;
  double seconds = 0;
  std::array<std::int64_t, kSizeGroups.size()> sizes = {};
  TagCounts tags = {};
  std::vector<std::string> samples = {};
  std::set<std::uint64_t> edges = {};
  std::vector<std::pair<double, double>> growth = {};  // The cases so far, and the edges.
};

struct Summary {
  std::string name;  // Of its folder.
  CodePlace place = {};
  std::uint64_t seed = 0;
  std::optional<std::string> skip = {};
  std::vector<Complaint> complaints = {};
  std::vector<std::vector<std::string>> variants = {};  // A table, with its headings.
  bool has_unbeaten_variant = false;
  std::string evidence =
      {};  // "100 new cases and 2 saved cases, at sizes up to 258, guided by 31 edges"
  std::string remarks = {};
  std::int64_t saved_cases = 0;
  Tried tried = {};
  std::optional<SpeedTable> speed = {};

  detail::Ending::Type verdict() const;
  std::string text() const;
};

// Writes the reports that the environment asks for, and returns what is for the test.
detail::Ending publish(Summary summary);

}  // namespace crosscheck::library
