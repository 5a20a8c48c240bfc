// A strategy proposes cases, and is told what they showed. The scheduler gives each its turns.
#pragma once

#include "harness/core/guide/frontier.hpp"
#include "harness/description/generate/dictionary.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/programs/run/tracer.hpp"

namespace crosscheck {

// A larger input costs too much to build on.
constexpr std::size_t kMostParentValues = 600;

// Early in a search of C++ functions, one case in this many has a boundary length.
constexpr std::uint64_t kBoundaryEvery = 6;

// Inputs to build on.
struct Parents {
  std::vector<Case> recent;     // From this unit.
  std::vector<Input> kept;      // Saved cases, and those that earlier units passed on.
  std::optional<Input> wasted;  // The latest in this unit that was of no use.
};

struct Turn {
  std::uint64_t number;  // Of the case.
  Dice& dice;
  const Parents& parents;
  Frontier<Input>& frontier;
  Generator& generator;  // For the whole scope, the oracle's part of it, or a solver's domain.
  Generator& whole;
  Generator& checkable;
  std::int64_t scale;
  bool may_trace;
};

// A strategy lives for one unit, so all that it remembers happened in one worker, in case order.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Return nullopt to fall back to random generation.
  virtual std::optional<Case> propose(const Turn& turn) = 0;
  virtual void observe(const Observation& /*seen*/) {}
  // The recipe that its latest case was built from, if any.
  virtual const Recipe* recipe() const { return nullptr; }
};

// The generator program's input for a seed and perhaps some choices, if it is legal.
using Generate = std::function<std::optional<Case>(std::uint64_t seed, const Choices& given)>;

// One step of a walk among its outputs. `parent` is where the walk stands, and starts empty.
std::optional<Case> next_generated(const Generate& generate, Dice& dice, Choices& parent);

struct SearchSettings {
  std::uint64_t seed = 0;
  std::optional<Spec> checkable = {};  // Where the oracle can answer, if that is not everywhere.
  std::vector<Spec> domains = {};      // Narrower scopes that solvers declare.
  std::vector<Input> saved = {};
  bool runs_programs = false;  // Running a case costs far more than making one.
  bool is_timed = false;       // Measured time may steer.

  Generate generated = {};
  std::uint64_t generated_share = 0;  // Of the turns.

  std::vector<std::string> without = {};  // The names of strategies that get no turns.

  // Each stream has its own random draws. Only stream 0 starts with the smallest inputs.
  std::uint64_t stream = 0;
  Dictionary dictionary = {};
  std::vector<std::shared_ptr<Tracer>> tracers = {};
  const Tracer* oracle_tracer = nullptr;  // The one of them that must stay within `checkable`.
};

// Each has a row in the scheduler's table. See new_cases.cpp, derived_cases.cpp and guidance.cpp.
std::unique_ptr<Strategy> mutation(const SearchSettings& settings);
std::unique_ptr<Strategy> climbing(const SearchSettings& settings);
std::unique_ptr<Strategy> shaping(const SearchSettings& settings);
std::unique_ptr<Strategy> guidance(const SearchSettings& settings);
std::unique_ptr<Strategy> nudging(const SearchSettings& settings);
std::unique_ptr<Strategy> scaling(const SearchSettings& settings);
std::unique_ptr<Strategy> boundary_lengths(const SearchSettings& settings);
std::unique_ptr<Strategy> generated(const SearchSettings& settings);
std::unique_ptr<Strategy> tiny_values(const SearchSettings& settings);
std::unique_ptr<Strategy> fresh_draws(const SearchSettings& settings);

}  // namespace crosscheck
