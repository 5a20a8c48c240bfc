// The numbered cases that a run goes through: saved ones, a search, or a whole scope.
#pragma once

#include "harness/core/support/clock.hpp"
#include "harness/description/generate/recipe.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

// Cases come in units of this many, and a worker does a unit at a time.
constexpr std::uint64_t kUnit = 64;
constexpr std::uint64_t kEndless = std::uint64_t{1} << 62;

struct Offer {
  bool exists = true;                   // False past the end.
  const Case* input = nullptr;          // Null if this number holds no valid input.
  const std::string* stored = nullptr;  // An answer that was saved with it.
  const char* strategy = "";            // That made it.
  const Recipe* recipe = nullptr;       // If one did.
};

// Each worker has its own copy.
struct Source {
  // Called with rising numbers. The offer lasts until the next call.
  std::function<Offer(std::uint64_t number)> offer;
  // What the latest offer showed.
  std::function<void(const Observation&)> observe = [](const Observation&) {};

  // If these are set, the end of each unit gives an update, which every copy learns in unit order.
  std::function<std::string()> update = {};
  std::function<void(std::string_view update)> learn = {};

  // Where there are deadlines, the seconds after which making or answering a case is given up.
  std::function<double()> patience = [] { return kNever; };
};

// Every valid input, once.
Source scope_source(const LoadedProblem& problem, const Spec& scope);

}  // namespace crosscheck
