// Keeps the recipe that is highest by each measure of cost, and proposes variations of those.
#pragma once

#include <map>
#include <memory>

#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {

// What one run cost, by several measures. Each is climbed by itself, so that a loop that is quiet
// on most inputs is not lost beside the reading of the input.
struct Reading {
  // Any other is the id of a site: an edge with its hits, or a comparison with how near it came to
  // a constant, from 0 to 1. Where the answer is greatest, an overflow is likeliest.
  enum Measure : std::uint64_t { kTotal = 0, kDepth = 1, kMemory = 3, kAnswer = 5 };

  std::map<std::uint64_t, double> heights;
  bool cut = false;     // It cost more than could be measured.
  bool failed = false;  // The run crashed or broke a limit.

  static bool counts_steps(std::uint64_t measure) { return measure % 2 == 0; }

  double at(std::uint64_t measure) const {
    const auto found = heights.find(measure);
    return found == heights.end() ? 0 : found->second;
  }
};

// Runs a program on a case that was built from a recipe. Nothing if the run shows no cost.
using Meter = std::function<std::optional<Reading>(const Case&, const Recipe&)>;

class Ascent {
 public:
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

  const Climber& pick();
  // One of those kept, with a choice in its recipe changed, or with some of its values changed.
  Recipe with_other_choice();
  std::optional<Recipe> with_other_values();

  // Each once. The one with the highest total comes first.
  std::vector<Climber> leaders() const;
  bool empty() const { return peaks_.empty(); }
  void clear() {
    peaks_.clear();
    kinds_.clear();
  }

  // It then also keeps one recipe for each way in which the hits are spread over the edges. Those
  // are the steps between the peaks, where several things must come together before any cost shows.
  bool keeps_kinds = false;
  std::size_t kinds() const { return kinds_.size(); }

 private:
  static constexpr unsigned kKindsPercent = 75;  // Of the picks, if it keeps kinds.

  Generator& generator_;
  const Dictionary& dictionary_;
  Dice dice_;
  Meter meter_;
  std::map<std::uint64_t, std::shared_ptr<const Climber>> peaks_;
  std::map<std::uint64_t, std::shared_ptr<const Climber>> kinds_;
};

}  // namespace crosscheck
