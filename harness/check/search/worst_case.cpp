#include "harness/check/search/worst_case.hpp"

#include <cmath>

#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/description/generate/repetition.hpp"

namespace crosscheck {
namespace {

constexpr int kRedraws = 3;
constexpr std::uint64_t kLeastHits = 12;
constexpr std::size_t kMostRanked = 12;
constexpr std::size_t kMostGrowing = 3;
constexpr std::size_t kMostFlips = 2;
constexpr std::int64_t kLeastLimit = 10'000;  // Small inputs reach lower constants by themselves.

// What a measure must be multiplied by when the size doubles: to grow, and faster than the input.
constexpr double kGrows = 1.4;
constexpr double kOutgrows = 2.6;

// An exact climb varies recipes until this part of its time and its runs, and then values until the
// next. The rest is for ranking what it found.
constexpr double kRecipesEnd = 0.2;
constexpr double kValuesEnd = 0.95;
constexpr std::uint64_t kMostRecipeRuns = 300;
constexpr std::int64_t kRepeatedScale = 60;
constexpr std::uint64_t kLeastBarren = 200;  // Runs in a row that show nothing new end it.
constexpr unsigned kNewRepetitionPercent = 25;
constexpr unsigned kNewSamplePercent = 15;

Reading reading_of(const Trace& trace, const Dictionary& dictionary) {
  Reading reading{{{Reading::kTotal, trace.steps}}, trace.cut};
  if (trace.depth > 0) reading.heights[Reading::kDepth] = static_cast<double>(trace.depth);
  if (trace.heap > 0) reading.heights[Reading::kMemory] = static_cast<double>(trace.heap);
  if (trace.answer > 0) reading.heights[Reading::kAnswer] = trace.answer;
  for (const Site& site : trace.sites) {
    if (!site.is_comparison() && site.hits >= kLeastHits)
      reading.heights[site.id] = static_cast<double>(site.hits);
    if (site.distance == 0 || site.equal > 0) continue;
    const auto [near, far] =
        std::minmax({magnitude(Wide{site.right} + site.distance), magnitude(site.right)});
    const auto known = std::ranges::lower_bound(dictionary.numbers, far - 1);
    if (far >= kLeastLimit && known != dictionary.numbers.end() && *known <= far + 1)
      reading.heights[site.id] = static_cast<double>(near) / static_cast<double>(far);
  }
  return reading;
}

// Where the counts cannot grow so far, lowering the scale must still lower them.
std::int64_t least_scale_for(const Spec& spec, Wide values) {
  return kInt64.clamp(first_where(1, scale_for(spec, values) - 1, [&](Wide scale) {
    return most_values(spec, kInt64.clamp(scale)) == most_values(spec);
  }));
}

class WorstCaseSearch {
 public:
  WorstCaseSearch(const Climb& job, Generator& generator, const Dictionary& dictionary,
                  std::uint64_t seed, const std::function<double()>& progress)
      : job_(job),
        generator_(generator),
        builder_(generator.builder()),
        dictionary_(dictionary),
        progress_(progress),
        ascent_(generator, dictionary, seed, job.meter),
        dice_(rc::Random(seed + 1)),
        scale_(job.values == 0 ? 0 : least_scale_for(spec_, job.values)),
        whole_(most_values(spec_) <= job.values) {}

  std::vector<Recipe> run() {
    if (job_.exact && !can_count()) return {};
    for (const Recipe& start : job_.starts) {
      if ((scale_ == 0 || start.scale <= kFullScale) && goes_on(job_.exact ? 3 * kRecipesEnd : 1))
        offer(start);
    }
    while ((!ascent_.empty() || !job_.bases.empty()) && goes_on(job_.exact ? kRecipesEnd : 1) &&
           (!job_.exact || runs_ < kMostRecipeRuns))
      offer(next());
    if (failed_) return {*failed_};
    if (ascent_.empty()) return {};
    if (job_.exact) whole_ ? climb_values() : climb_repetitions();
    return ranked();
  }

 private:
  bool goes_on(double part) {
    return static_cast<double>(runs_++) < part * static_cast<double>(job_.runs) && !failed_ &&
           progress_() < part;
  }

  Recipe next() {
    if (job_.bases.empty() || (!ascent_.empty() && dice_.chance(25)))
      return ascent_.with_other_choice();
    return varied(builder_, dice_.pick(job_.bases), dice_, dictionary_);
  }

  // False if the work that the program does for every input, such as a sieve, is too much to count.
  bool can_count() {
    Recipe least = plain_recipe(builder_, Shape::Minimum, Shape::Minimum);
    least.scale = 1;
    const std::optional<Reading> reading = ascent_.measure(least);
    return reading && !reading->cut;
  }

  // If a recipe costs more than can be counted, the climb goes on at a smaller size.
  void offer(Recipe recipe) {
    if (scale_ > 0) recipe.scale = scale_;
    const std::optional<Reading> reading = ascent_.offer(recipe);
    if (reading && reading->failed) failed_ = std::move(recipe);
    if (!reading || !reading->cut || scale_ <= 1) return;
    scale_ = scale_ * 2 / 3;
    whole_ = false;
    std::vector<Ascent::Climber> leaders = ascent_.leaders();
    leaders.resize(std::min(leaders.size(), kMostRanked / 2));
    ascent_.clear();
    for (Ascent::Climber& leader : leaders) offer(std::move(leader.recipe));
  }

  // The inputs are of full size already, so single values are changed.
  void climb_values() {
    for (const std::uint64_t end = runs_ + kMostRecipeRuns; runs_ < end && goes_on(kValuesEnd);) {
      try {
        if (auto recipe = ascent_.with_other_values()) ascent_.offer(std::move(*recipe));
      } catch (const OutOfTime&) {
        return;
      }
    }
  }

  std::optional<Recipe> next_repetition(Ascent& small) {
    if (small.empty() || dice_.chance(kNewRepetitionPercent))
      return draw_repetition(generator_, dice_, dictionary_);
    return dice_.chance(kNewSamplePercent)
               ? with_other_sample(generator_, small.pick().recipe, dice_)
               : small.with_other_choice();
  }

  // Looks for a structure that no recipe has, on inputs of a few dozen rows. Its leaders then
  // compete with the recipes.
  void climb_repetitions() {
    Ascent small(generator_, dictionary_, dice_.next(), job_.meter);
    small.keeps_kinds = true;
    try {
      for (std::uint64_t barren = 0;
           barren < kLeastBarren + small.kinds() && goes_on(kValuesEnd);) {
        const std::size_t kinds = small.kinds();
        std::optional<Recipe> recipe = next_repetition(small);
        if (recipe) recipe->scale = std::min<std::int64_t>(scale_, kRepeatedScale);
        if (recipe) small.offer(std::move(*recipe));
        barren = small.kinds() > kinds ? 0 : barren + 1;
      }
    } catch (const OutOfTime&) {
      return;
    }
    std::vector<Ascent::Climber> leaders = small.leaders();
    for (Ascent::Climber& leader : leaders) {
      if (progress_() > kValuesEnd + kRecipesEnd) break;
      leader.recipe.scale = scale_;
      ascent_.offer(std::move(leader.recipe));
    }
  }

  // By how much a doubling of the size multiplies a measure.
  double growth_of(const Ascent::Climber& climber, std::uint64_t measure) {
    const auto [half, is_new] = halves_.try_emplace(&climber);
    if (is_new) {
      Recipe smaller = climber.recipe;
      smaller.scale = std::max<std::int64_t>(1, smaller.scale / 2);
      half->second = ascent_.measure(smaller).value_or(climber.reading);
    }
    const double least = Reading::counts_steps(measure) ? kLeastHits : 1e-18;
    return climber.reading.cut && measure == Reading::kTotal
               ? kOutgrows
               : climber.reading.at(measure) / std::max(half->second.at(measure), least);
  }

  // The logarithm of the most hits that an edge would have at a hundred times the size, among those
  // that grow faster than the input. Otherwise 0.
  double promise(const Ascent::Climber& climber) {
    double most = 0;
    for (const auto& [measure, height] : climber.reading.heights) {
      const double growth = Reading::counts_steps(measure) ? growth_of(climber, measure) : 0;
      if (growth >= kOutgrows && height > 2 * static_cast<double>(scale_))
        most = std::max(most, std::log2(height) + 7 * std::log2(std::min(growth, 8.0)));
    }
    return most;
  }

  // Those that outgrow their input; the highest by each other measure that grows, unless it is a
  // comparison that will not flip even at full size; and the highest total.
  std::vector<Recipe> ranked() {
    const std::vector<Ascent::Climber> leaders = ascent_.leaders();
    std::vector<std::size_t> places;
    std::vector<std::pair<double, std::size_t>> promises;
    std::map<std::uint64_t, std::size_t> highest;
    for (std::size_t i = 0; job_.exact && i < leaders.size(); ++i) {
      for (const auto& [measure, height] : leaders[i].reading.heights) {
        std::size_t& place = highest.try_emplace(measure, i).first->second;
        if (height > leaders[place].reading.at(measure)) place = i;
      }
      if (const double own = whole_ || i >= kMostRanked ? 0 : promise(leaders[i]); own > 0)
        promises.emplace_back(-own, i);
    }
    std::ranges::sort(promises);
    if (whole_) add_once(places, 0);
    if (!promises.empty()) add_once(places, promises[0].second);
    const double doublings = std::log2(static_cast<double>(least_scale_for(spec_, kFullScale)) /
                                       static_cast<double>(std::max<std::int64_t>(scale_, 1)));
    std::size_t flips = 0;
    for (auto one = highest.rbegin(); one != highest.rend(); ++one) {
      const auto [measure, place] = *one;
      const bool is_flip = measure > Reading::kAnswer;
      if (Reading::counts_steps(measure) || (is_flip && flips == kMostFlips)) continue;
      const double growth = whole_ ? kGrows : growth_of(leaders[place], measure);
      if (growth < kGrows ||
          (is_flip && leaders[place].reading.at(measure) * std::pow(growth, doublings) < 0.5))
        continue;
      flips += is_flip ? 1 : 0;
      add_once(places, place);
    }
    for (std::size_t i = 1; i < std::min(promises.size(), kMostGrowing); ++i)
      add_once(places, promises[i].second);
    add_once(places, 0);
    std::vector<Recipe> recipes;
    for (const std::size_t place : places) {
      recipes.push_back(leaders[place].recipe);
      if (scale_ > 0) recipes.back().scale = kFullScale;
    }
    return recipes;
  }

  const Climb& job_;
  Generator& generator_;
  Builder& builder_;
  const Spec& spec_ = builder_.spec();
  const Dictionary& dictionary_;
  const std::function<double()>& progress_;
  Ascent ascent_;
  Dice dice_;
  std::optional<Recipe> failed_;
  std::map<const Ascent::Climber*, Reading> halves_;  // The leaders at half their size.
  std::int64_t scale_;                                // 0 if recipes keep their own.
  bool whole_;  // The inputs that are measured are of full size.
  std::uint64_t runs_ = 0;
};

}  // namespace

std::vector<Recipe> climb(const Climb& job, Generator& generator, const Dictionary& dictionary,
                          std::uint64_t seed, const std::function<double()>& progress) {
  return WorstCaseSearch(job, generator, dictionary, seed, progress).run();
}

Meter step_counter(Tracer& tracer, Builder& builder, const Dictionary& dictionary) {
  return [&](const Case& input, Recipe recipe) -> std::optional<Reading> {
    const std::optional<Trace> trace = tracer.trace(input);
    if (!trace) return std::nullopt;
    Reading reading = reading_of(*trace, dictionary);
    // If even the least size has too many steps to count, prefer a recipe that always has.
    for (int again = 0; again < kRedraws && reading.cut && recipe.scale == 1; ++again) {
      ++recipe.seed;
      const std::optional<Input> other = follow(builder, recipe);
      const auto more = other ? tracer.trace(Case(input.problem(), *other)) : std::nullopt;
      if (!more || !more->cut) break;
      reading.heights[Reading::kTotal] += static_cast<double>(more->steps);
    }
    return reading;
  };
}

}  // namespace crosscheck
