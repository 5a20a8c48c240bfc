#include "harness/search/worst_case.hpp"

#include <cmath>

#include "harness/generate/cells.hpp"

namespace crosscheck {
namespace {

constexpr int kRedraws = 3;
constexpr std::uint64_t kLeastHits = 24;
constexpr std::size_t kMostRanked = 12;
constexpr std::size_t kMostConfirmed = 4;
// Those that do not count steps.
constexpr std::array kOtherMeasures{Reading::kDepth, Reading::kMemory, Reading::kAnswer};

Reading reading_of(const Trace& trace) {
  Reading reading{{{Reading::kTotal, trace.steps}}, trace.cut};
  if (trace.depth > 0) reading.heights[Reading::kDepth] = static_cast<double>(trace.depth);
  if (trace.heap > 0) reading.heights[Reading::kMemory] = static_cast<double>(trace.heap);
  if (trace.answer > 0) reading.heights[Reading::kAnswer] = trace.answer;
  for (const Site& site : trace.sites) {
    if (!site.is_comparison() && site.hits >= kLeastHits)
      reading.heights[site.id] = static_cast<double>(site.hits);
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
                  std::uint64_t seed, const std::function<bool()>& should_stop)
      : job_(job),
        builder_(generator.builder()),
        dictionary_(dictionary),
        should_stop_(should_stop),
        ascent_(generator, dictionary, seed, job.meter),
        dice_(rc::Random(seed + 1)),
        scale_(job.values == 0 ? 0 : least_scale_for(spec_, job.values)),
        whole_(most_values(spec_) <= job.values) {}

  std::vector<Recipe> run() {
    if (job_.exact && !can_count()) return {};
    for (const Recipe& start : job_.starts) {
      if ((scale_ == 0 || start.scale <= kFullScale) && goes_on(job_.runs)) offer(start);
    }
    // An exact climb keeps a quarter of its runs for single values.
    while ((!ascent_.empty() || !job_.bases.empty()) &&
           goes_on(job_.exact ? job_.runs * 3 / 4 : job_.runs))
      offer(next());
    if (failed_) return {*failed_};
    if (ascent_.empty()) return {};
    std::vector<Recipe> chosen = ranked();
    if (job_.exact) add_climbed_values(chosen);
    return chosen;
  }

 private:
  bool goes_on(std::uint64_t runs) { return runs_++ < runs && !failed_ && !should_stop_(); }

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

  // The logarithm of the most hits that an edge would have at a hundred times the size.
  double promise(const Ascent::Climber& climber) {
    Recipe half = climber.recipe;
    half.scale = std::max<std::int64_t>(1, half.scale / 2);
    const Reading before = ascent_.measure(half).value_or(climber.reading);
    double most = 0;
    for (const auto& [measure, height] : climber.reading.heights) {
      if (std::ranges::count(kOtherMeasures, measure) > 0) continue;
      const double growth = height / std::max<double>(before.at(measure), kLeastHits);
      most = std::max(most, std::log2(height) + 7 * std::log2(std::clamp(growth, 1.0, 8.0)));
    }
    return most;
  }

  // The highest total, those that grow fastest, and the highest by each other measure.
  std::vector<Recipe> ranked() {
    const std::vector<Ascent::Climber> leaders = ascent_.leaders();
    std::vector<std::pair<double, std::size_t>> promises;
    for (std::size_t i = 1; job_.exact && i < std::min(leaders.size(), kMostRanked); ++i)
      promises.emplace_back(-promise(leaders[i]), i);
    std::ranges::sort(promises);
    std::vector<std::size_t> places{0};
    for (std::size_t i = 0; i < promises.size() && places.size() < kMostConfirmed; ++i)
      places.push_back(promises[i].second);
    for (const std::uint64_t measure : kOtherMeasures) {
      const std::size_t place =
          std::ranges::max_element(leaders, {},
                                   [&](const auto& one) { return one.reading.at(measure); }) -
          leaders.begin();
      if (std::ranges::count(places, place) == 0) places.push_back(place);
    }
    std::vector<Recipe> recipes;
    for (const std::size_t place : places) {
      recipes.push_back(leaders[place].recipe);
      if (scale_ > 0) recipes.back().scale = kFullScale;
    }
    return recipes;
  }

  // Values are repeated to fill a larger input.
  void add_climbed_values(std::vector<Recipe>& chosen) {
    const double before = ascent_.leaders()[0].reading.at(Reading::kTotal);
    for (runs_ = 0; goes_on(job_.runs / 4);) {
      if (auto recipe = ascent_.with_other_values()) ascent_.offer(std::move(*recipe));
    }
    Ascent::Climber best = ascent_.leaders()[0];
    if (best.reading.at(Reading::kTotal) <= before) return;
    best.recipe.scale = kFullScale;
    for (Id variable = 0; variable < best.recipe.shapes.size() && !whole_; ++variable) {
      if (is_size(spec_, variable)) best.recipe.shapes[variable] = {Shape::Maximum};
    }
    chosen.insert(whole_ ? chosen.begin() : chosen.end(), std::move(best.recipe));
  }

  const Climb& job_;
  Builder& builder_;
  const Spec& spec_ = builder_.spec();
  const Dictionary& dictionary_;
  const std::function<bool()>& should_stop_;
  Ascent ascent_;
  Dice dice_;
  std::optional<Recipe> failed_;
  std::int64_t scale_;  // 0 if recipes keep their own.
  bool whole_;          // The inputs that are measured are of full size.
  std::uint64_t runs_ = 0;
};

}  // namespace

std::vector<Recipe> climb(const Climb& job, Generator& generator, const Dictionary& dictionary,
                          std::uint64_t seed, const std::function<bool()>& should_stop) {
  return WorstCaseSearch(job, generator, dictionary, seed, should_stop).run();
}

Meter step_counter(Tracer& tracer, Builder& builder) {
  return [&](const Case& input, Recipe recipe) -> std::optional<Reading> {
    const std::optional<Trace> trace = tracer.trace(input);
    if (!trace) return std::nullopt;
    Reading reading = reading_of(*trace);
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
