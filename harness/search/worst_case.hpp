// Climbs towards the inputs that cost a program most.
#pragma once

#include <map>
#include <memory>

#include "harness/generate/generator.hpp"
#include "harness/generate/recipes.hpp"
#include "harness/run/scout.hpp"

namespace crosscheck {

// What one run cost, by several measures. Each is climbed by itself, so that a loop that is quiet
// on most inputs is not lost beside the reading of the input.
struct Reading {
  // Any other is an edge. Where the answer is greatest, an overflow is likeliest.
  enum Measure : std::uint64_t { kTotal = 0, kDepth = 1, kMemory = 3, kAnswer = 5 };

  std::map<std::uint64_t, double> heights;
  bool cut = false;  // It cost more than could be measured.

  double at(std::uint64_t measure) const {
    const auto found = heights.find(measure);
    return found == heights.end() ? 0 : found->second;
  }
};

class Ascent {
 public:
  using Meter = std::function<std::optional<Reading>(const Case&, const Recipe&)>;

  struct Climber {
    Recipe recipe;
    Reading reading;
  };

  Ascent(Generator& generator, const Dictionary& dictionary, std::uint64_t seed, Meter meter)
      : generator_(generator),
        dictionary_(dictionary),
        dice_(rc::Random(seed)),
        meter_(std::move(meter)) {}

  std::optional<Reading> measure(const Recipe& recipe);
  // Measures it, and keeps it if it is the highest by some measure.
  std::optional<Reading> offer(Recipe recipe);

  // One of those kept, with a choice in its recipe changed, or with some of its values changed.
  Recipe with_other_choice();
  std::optional<Recipe> with_other_values();

  // Each once. The one with the highest total comes first.
  std::vector<Climber> leaders() const;
  bool empty() const { return peaks_.empty(); }
  void clear() { peaks_.clear(); }

 private:
  const Climber& pick();

  Generator& generator_;
  const Dictionary& dictionary_;
  Dice dice_;
  Meter meter_;
  std::map<std::uint64_t, std::shared_ptr<const Climber>> peaks_;
};

struct StepClimb {
  Generator& generator;
  const Dictionary& dictionary;
  Scout& scout;
  const std::vector<Recipe>& starts;
  std::uint64_t seed;
  std::uint64_t runs;
  std::function<bool()> should_stop;
};

// Climbs on counted steps at a small size. Returns the recipes that promise most at full size, the
// best first, or none if the program's steps cannot be counted.
std::vector<Recipe> climb_on_steps(const StepClimb& job);

struct TimeClimb {
  Generator& generator;
  const Dictionary& dictionary;
  std::function<std::optional<double>(const Case&)> seconds;  // Infinite if the run fails.
  const std::vector<Recipe>& starts;
  std::uint64_t seed;
  std::function<bool()> should_stop;
};

// Counted steps leave out what a library does, so this climbs on measured time, at about a tenth
// of full size. Returns the slowest recipe at full size, if any could be measured.
std::vector<Recipe> climb_on_time(const TimeClimb& job);

}  // namespace crosscheck
