// A C++ problem with its types erased, as the engine sees it. Not part of the public interface.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/explanation.hpp"
#include "crosscheck/files.hpp"
#include "crosscheck/values.hpp"

namespace crosscheck::detail {

using Typed = std::shared_ptr<const void>;
using Solve = std::function<std::string(const void*)>;
// A solver's answer to any input, or nothing if it gives none.
using Ask = std::function<std::optional<std::string>(const void*)>;

struct Variant {
  std::string name;
  std::vector<std::string> domain;
  bool faulty;
  std::string verdict;  // That a faulty one must get. Empty for any.
  Solve solve;
  std::shared_ptr<const void> typed;
};

struct Property {
  std::string name;
  std::vector<std::string> solvers;  // Empty for all of them.
  std::function<void(const void* input, const Variant&, std::uint64_t seed)> check;
};

// Whether a smaller value is kept, so that shrinking goes on from it.
using Keeps = std::function<bool(const Typed&)>;

struct Maker {
  std::string name;
  // With `keeps`, it goes on to offer the value's shrinks.
  std::function<Typed(const void* base, const Bounds&, std::uint64_t seed, int size,
                      const Keeps& keeps)>
      make;
};

struct Metric {
  std::string name;
  std::function<double(const void*)> of;
};

struct Definition {
  std::string manifest;
  Files corpus;
  std::function<Typed(const Values&)> read;
  std::function<void(const void*, Writer&)> write;
  Solve oracle;
  std::vector<Variant> variants;
  std::vector<Property> properties;
  std::vector<Maker> generators;
  std::vector<std::function<std::vector<Typed>(const void*, const Bounds&)>> shrink_steps;
  std::vector<Metric> measures;
  std::vector<Metric> classes;
  std::function<Explanation(const void*, const std::string& solver, const Ask&)> explain;

  // A copy of the problem whose solvers were compiled with the hooks of crosscheck_instrument.
  std::shared_ptr<const Definition> instrumented;
};

}  // namespace crosscheck::detail
