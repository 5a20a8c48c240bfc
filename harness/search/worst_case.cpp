#include "harness/search/worst_case.hpp"

#include <cmath>

#include "harness/generate/shapes.hpp"

namespace crosscheck {
namespace {

constexpr Wide kProbeValues = 1200;
constexpr Interval kTimedValues{4000, 40'000};
constexpr int kTimedRuns = 300;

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

class Expedition {
 public:
  explicit Expedition(const StepClimb& job)
      : job_(job),
        spec_(job.generator.builder().spec()),
        ascent_(job.generator, job.dictionary, job.seed,
                [this](const Case& input, const Recipe& recipe) { return count(input, recipe); }),
        scale_(least_scale_for(spec_, kProbeValues)),
        whole_(most_values(spec_) <= kProbeValues) {}

  std::vector<Recipe> run() {
    if (!can_count()) return {};
    for (const Recipe& start : job_.starts) {
      if (start.scale <= kFullScale && goes_on(job_.runs)) offer(start);
    }
    if (ascent_.empty()) return {};
    while (goes_on(job_.runs * 3 / 4)) offer(ascent_.with_other_choice());
    std::vector<Recipe> chosen = ranked();
    add_climbed_values(chosen);
    return chosen;
  }

 private:
  bool goes_on(std::uint64_t runs) { return runs_++ < runs && !job_.should_stop(); }

  // Where even the least size costs too much to count, a recipe that always does so is the worst.
  std::optional<Reading> count(const Case& input, Recipe recipe) const {
    const std::optional<Trace> trace = job_.scout.trace(input);
    if (!trace) return std::nullopt;
    Reading reading = reading_of(*trace);
    for (int again = 0; again < kRedraws && reading.cut && scale_ == 1; ++again) {
      ++recipe.seed;
      const std::optional<Input> other = follow(job_.generator.builder(), recipe);
      const auto more = other ? job_.scout.trace(Case(input.problem(), *other)) : std::nullopt;
      if (!more || !more->cut) break;
      reading.heights[Reading::kTotal] += static_cast<double>(more->steps);
    }
    return reading;
  }

  // Not if the trace ends in work that the program does for every input, such as a sieve.
  bool can_count() {
    Recipe least = plain_recipe(job_.generator.builder(), Fill::Minimum, Fill::Minimum);
    least.scale = 1;
    const std::optional<Reading> reading = ascent_.measure(least);
    return reading && !reading->cut;
  }

  // One that costs more than can be counted shows that a smaller size will do.
  void offer(Recipe recipe) {
    recipe.scale = scale_;
    const std::optional<Reading> reading = ascent_.offer(std::move(recipe));
    if (!reading || !reading->cut || scale_ == 1) return;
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
    for (std::size_t i = 1; i < std::min(leaders.size(), kMostRanked); ++i)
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
    for (const std::size_t place : places)
      recipes.emplace_back(leaders[place].recipe).scale = kFullScale;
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
    for (Id variable = 0; variable < best.recipe.patterns.size() && !whole_; ++variable) {
      if (is_size(spec_, variable)) best.recipe.patterns[variable] = {Fill::Maximum};
    }
    chosen.insert(whole_ ? chosen.begin() : chosen.end(), std::move(best.recipe));
  }

  const StepClimb& job_;
  const Spec& spec_;
  Ascent ascent_;
  std::int64_t scale_;
  bool whole_;  // The inputs that are measured are of full size.
  std::uint64_t runs_ = 0;
};

}  // namespace

std::optional<Reading> Ascent::measure(const Recipe& recipe) {
  std::optional<Input> input = follow(generator_.builder(), recipe);
  return input ? meter_(Case(generator_.problem(), std::move(*input)), recipe) : std::nullopt;
}

std::optional<Reading> Ascent::offer(Recipe recipe) {
  std::optional<Reading> reading = measure(recipe);
  if (!reading) return reading;
  const auto climber = std::make_shared<const Climber>(Climber{std::move(recipe), *reading});
  // Taking some ties lets two choices change that help only together.
  const bool drifts = dice_.chance(25);
  for (const auto& [measure, height] : reading->heights) {
    std::shared_ptr<const Climber>& peak = peaks_[measure];
    if (!peak || height > peak->reading.at(measure) ||
        (drifts && height == peak->reading.at(measure)))
      peak = climber;
  }
  return reading;
}

const Ascent::Climber& Ascent::pick() {
  static constexpr std::array kNamed{Reading::kTotal, Reading::kTotal,  Reading::kTotal,
                                     Reading::kDepth, Reading::kMemory, Reading::kAnswer};
  const auto any = [&] {
    return std::next(peaks_.begin(), static_cast<std::ptrdiff_t>(dice_.below(peaks_.size())));
  };
  auto chosen = dice_.chance(50) ? peaks_.find(dice_.pick(kNamed)) : peaks_.end();
  if (chosen != peaks_.end()) return *chosen->second;
  chosen = any();
  const auto other = any();
  return *(other->second->reading.at(other->first) > chosen->second->reading.at(chosen->first)
               ? other
               : chosen)
              ->second;
}

Recipe Ascent::with_other_choice() {
  Recipe recipe = pick().recipe;
  for (int left = dice_.chance(30) ? 2 : 1; left > 0; --left)
    recipe = varied(generator_.builder(), std::move(recipe), dice_, dictionary_);
  return recipe;
}

std::optional<Recipe> Ascent::with_other_values() {
  std::optional<Input> input = follow(generator_.builder(), pick().recipe);
  if (!input) return std::nullopt;
  if (dice_.chance(30)) {
    input = with_shapes({generator_.builder(), dice_, dictionary_, std::move(*input), 0});
  } else {
    const auto changed = generator_.mutated(dice_, Case(generator_.problem(), std::move(*input)));
    input = changed ? std::optional(changed->input()) : std::nullopt;
  }
  if (!input) return std::nullopt;
  Recipe recipe = recipe_of(*input);
  recipe.name = "values found by climbing";
  return recipe;
}

std::vector<Ascent::Climber> Ascent::leaders() const {
  std::vector<const Climber*> distinct;
  for (const auto& entry : peaks_) {
    if (std::ranges::count(distinct, entry.second.get()) == 0)
      distinct.push_back(entry.second.get());
  }
  std::ranges::stable_sort(distinct, {},
                           [](const Climber* one) { return -one->reading.at(Reading::kTotal); });
  std::vector<Climber> leaders;
  leaders.reserve(distinct.size());
  for (const Climber* one : distinct) leaders.push_back(*one);
  return leaders;
}

std::vector<Recipe> climb_on_steps(const StepClimb& job) { return Expedition(job).run(); }

std::vector<Recipe> climb_on_time(const TimeClimb& job) {
  double record = 0;
  const auto meter = [&](const Case& input, const Recipe&) -> std::optional<Reading> {
    std::optional<double> seconds = job.seconds(input);
    // A record may be noise, or a runtime that was still warming up.
    if (seconds > record && std::isfinite(*seconds))
      seconds = std::min(seconds, job.seconds(input));
    if (!seconds) return std::nullopt;
    record = std::max(record, *seconds);
    return Reading{{{Reading::kTotal, *seconds}}};
  };
  const Builder& builder = job.generator.builder();
  const std::int64_t scale =
      least_scale_for(builder.spec(), kTimedValues.clamp(most_values(builder.spec()) / 10));
  Ascent ascent(job.generator, job.dictionary, job.seed, meter);
  Dice dice{rc::Random(job.seed + 1)};
  // Most of a quick run is reading, which leads nowhere, so few steps go on from the slowest.
  for (int run = 0;
       run < kTimedRuns && !job.starts.empty() && std::isfinite(record) && !job.should_stop();
       ++run) {
    Recipe recipe = !ascent.empty() && dice.chance(25)
                        ? ascent.with_other_choice()
                        : varied(builder, dice.pick(job.starts), dice, job.dictionary);
    recipe.scale = scale;
    ascent.offer(std::move(recipe));
  }
  if (ascent.empty()) return {};
  Recipe slowest = ascent.leaders()[0].recipe;
  if (std::isfinite(record)) slowest.scale = kFullScale;
  return {slowest};
}

}  // namespace crosscheck
