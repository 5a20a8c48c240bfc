#include "harness/check/search/scheduler.hpp"

#include "harness/check/search/fixed_inputs.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {
namespace {

struct Entry {
  const char* name;  // As --without takes it.
  // Its weight among the small cases: in the first unit; later; once there are tracers; and with
  // tracers for solvers that cost so little that tracing would take most of the time.
  std::array<std::uint64_t, 4> shares;
  std::unique_ptr<Strategy> (*make)(const SearchSettings&);
  const char* title = name;  // In a "found by" line.
};

constexpr std::array kStrategies{Entry{"mutation", {20, 20, 20, 20}, mutation},
                                 Entry{"climbing", {20, 20, 5, 20}, climbing},
                                 Entry{"shaping", {0, 20, 45, 20}, shaping},
                                 Entry{"guidance", {0, 0, 15, 1}, guidance},
                                 Entry{"nudging", {20, 20, 20, 20}, nudging},
                                 Entry{"scaling", {0, 2, 5, 2}, scaling},
                                 Entry{"generator", {}, generated, "the generator"},
                                 Entry{"lengths", {}, boundary_lengths},
                                 Entry{"tiny", {10, 15, 12, 10}, tiny_values, "tiny values"},
                                 Entry{"fresh", {60, 50, 15, 50}, fresh_draws, "fresh draws"}};

consteval std::size_t row_of(std::string_view name) {
  std::size_t row = 0;
  while (kStrategies.at(row).name != name) ++row;
  return row;
}

// The scheduler gives these turns by rules of their own.
constexpr std::size_t kGuidance = row_of("guidance");
constexpr std::size_t kNudging = row_of("nudging");
constexpr std::size_t kScaling = row_of("scaling");
constexpr std::size_t kGenerated = row_of("generator");
constexpr std::size_t kLengths = row_of("lengths");
// Fresh draws take every turn that needs no parent, or that another strategy passes.
constexpr std::size_t kFresh = row_of("fresh");
constexpr std::uint64_t kLeastShare = 4;

// The first unit starts with the smallest inputs, and grows from there.
constexpr std::uint64_t kSmallest = 12;
constexpr std::uint64_t kFreshFirst = 8;
// In later units, the case in this position is a large one.
constexpr std::uint64_t kLargeAt = 40;

// Every case of the first units is traced. After that, one in a few of those that no trace led to.
constexpr std::uint64_t kUnitsTracedWhole = 4;
constexpr std::uint64_t kTracedEvery = 3;
constexpr std::uint64_t kTracedEveryIfCheap = 17;

constexpr std::int64_t kLargeScale = 64;
constexpr std::size_t kMostLearnedInputs = 256;

// In a timed search.
constexpr int kCandidates = 6;
constexpr std::int64_t kValuesPerScale = 2;  // Roughly.
constexpr std::int64_t kLeastHeldScale = 8;

}  // namespace

std::vector<std::string> strategy_names() {
  std::vector<std::string> names(kStrategies.size());
  std::ranges::transform(kStrategies, names.begin(), &Entry::name);
  return names;
}

Scheduler::Scheduler(const LoadedProblem& problem, const Spec& scope, SearchSettings settings)
    : settings_(std::move(settings)), learned_(kStrategies.size()) {
  for (const Entry& entry : kStrategies)
    left_out_.push_back(std::ranges::contains(settings_.without, entry.name));
  generators_.emplace_back(problem, scope);
  if (settings_.checkable) generators_.emplace_back(problem, *settings_.checkable);
  for (const Spec& domain : settings_.domains) generators_.emplace_back(problem, domain);
  if (settings_.stream == 0)
    smallest_ = smallest_inputs(generators_[settings_.checkable ? 1 : 0].builder(), kSmallest);
  for (const Input& input : settings_.saved) {
    if (volume(input) <= kMostParentValues) parents_.kept.push_back(input);
  }
}

Source Scheduler::source(bool learns) {
  Source source{[this](std::uint64_t number) {
                  const Case& made = offer(number);
                  return Offer{true, &made, nullptr, proposer(), strategies_[proposer_]->recipe()};
                },
                [this](const Observation& seen) { observe(seen); }};
  if (settings_.is_timed) source.patience = [this] { return shares_.patience(); };
  if (learns) source.update = [this] { return update(); };
  if (learns) source.learn = [this](std::string_view update) { learn(update); };
  return source;
}

const char* Scheduler::proposer() const {
  return next_ <= smallest_.size() ? kFixedInputs : kStrategies[proposer_].title;
}

const Case& Scheduler::offer(std::uint64_t number) {
  if (next_ % kUnit == 0 || next_ / kUnit != number / kUnit) start(number / kUnit);
  for (; next_ <= number; ++next_) make_next();
  return large_ ? *large_ : parents_.recent.back();
}

void Scheduler::observe(const Observation& seen) {
  strategies_[proposer_]->observe(seen);
  ++update_.stats[proposer_].observed;
  if (settings_.is_timed) {
    const Input& tested = (large_ ? *large_ : parents_.recent.back()).input();
    const double seconds = now() - proposed_at_;
    if (!is_in(seen.verdict, kWasted)) shares_.learn(tested, seconds);
    shares_.charge(shares_.expected(tested), seconds);
  }
  if (is_in(seen.verdict, kWasted)) {
    ++update_.stats[proposer_].wasted;
    if (large_) return;
    parents_.wasted = parents_.recent.back().input();
    parents_.recent.pop_back();
    return;
  }
  trace(large_ ? *large_ : parents_.recent.back());
  if (!large_ && update_.inputs.empty() &&
      std::ranges::any_of(update_.stats, &StrategyStats::wasted)) {
    // Where usable inputs are scarce, later units do better to start from one.
    update_.inputs.push_back(parents_.recent.back().input());
  }
}

// Beside a program's run a trace costs little. A user who instruments functions has asked for it.
bool Scheduler::traces_much() const {
  return settings_.runs_programs || generators_[0].problem().is_instrumented_in_place;
}

// Whether the program's own code took a new branch, or met a new equality.
bool Scheduler::is_news(std::size_t tracer, const Trace& trace) {
  const std::size_t known = reached_.size();
  for (const Site& site : trace.sites) {
    if (!settings_.tracers[tracer]->is_in_library(site))
      reached_.at(feature_of(tracer, site, Feature::Equal, site.equal > 0 ? 1 : 0), 0);
  }
  return reached_.size() > known;
}

void Scheduler::trace(const Case& tested) {
  const std::uint64_t number = next_ - 1;
  if (number >= kUnitsTracedWhole * kUnit &&
      number % (traces_much() ? kTracedEvery : kTracedEveryIfCheap) != 0 && proposer_ != kGuidance)
    return;
  TracingShare& share = proposer_ == kGuidance ? for_guidance_ : for_watching_;
  if (settings_.is_timed && proposer_ != kGuidance && (large_ || !share.allows())) return;
  for (std::size_t i = 0; i < settings_.tracers.size(); ++i) {
    Tracer& tracer = *settings_.tracers[i];
    if (&tracer == settings_.oracle_tracer &&
        (large_ || (settings_.checkable && !settings_.checkable->admits(tested.input()))))
      continue;
    const double started = now();
    const std::optional<Trace> trace = tracer.trace(tested);
    const double seconds = now() - started;
    share.charge(seconds);
    if (!trace) continue;
    tracer.credit(*trace, number);
    frontier_.consider(i, trace->sites, trace->steps, volume(tested.input()),
                       [&] { return tested.input(); });
    if (!settings_.is_timed || !is_news(i, *trace)) continue;
    for (TracingShare* each : {&for_watching_, &for_guidance_}) each->reward(seconds);
  }
}

std::string Scheduler::update() {
  update_.frontier = frontier_.update();
  return pack(std::exchange(update_, {}));
}

void Scheduler::learn(std::string_view update) {
  auto [stats, inputs, frontier] = unpack<Update>(update);
  frontier_.learn(std::move(frontier));
  for (std::size_t i = 0; i < stats.size(); ++i)
    learned_[i] = {learned_[i].observed + stats[i].observed, learned_[i].wasted + stats[i].wasted};
  std::vector<Input>& kept = parents_.kept;
  for (Input& input : inputs) {
    const bool full = kept.size() == settings_.saved.size() + kMostLearnedInputs;
    (full ? kept[kept.size() - 1 - hash_input(input) % kMostLearnedInputs] : kept.emplace_back()) =
        std::move(input);
  }
}

void Scheduler::start(std::uint64_t unit) {
  dice_ = Dice(rc::Random({settings_.seed, unit, settings_.stream, 0}));
  next_ = unit * kUnit;
  strategies_.clear();
  for (const Entry& entry : kStrategies) strategies_.push_back(entry.make(settings_));
  parents_.recent.clear();
  parents_.wasted.reset();
  hashes_.clear();
  update_ = {std::vector<StrategyStats>(kStrategies.size()), {}};
}

void Scheduler::make_next() {
  large_.reset();
  const auto next = [&] { return settings_.is_timed ? propose_within_shares() : propose(); };
  Case made = next();
  for (int tries = 0; tries < 3 && std::ranges::contains(hashes_, made.hash()); ++tries)
    made = next();
  hashes_.push_back(made.hash());
  if (volume(made.input()) > kMostParentValues) {
    large_ = std::move(made);
  } else {
    parents_.recent.push_back(std::move(made));
  }
}

// If every candidate is over its share, it is the cheapest of them.
Case Scheduler::propose_within_shares() {
  std::optional<std::tuple<double, std::size_t, Case>> cheapest;
  for (int tries = 0; tries < kCandidates; ++tries) {
    proposed_at_ = now();
    try {
      Case made = propose();
      const double expected = shares_.expected(made.input());
      // Guidance has paid for its case, and a strategy keeps only its latest recipe.
      if (proposer_ == kGuidance || next_ < smallest_.size() || shares_.allows(expected))
        return made;
      shares_.charge(expected, now() - proposed_at_);
      if (strategies_[proposer_]->recipe() == nullptr &&
          (!cheapest || expected < std::get<0>(*cheapest)))
        cheapest.emplace(expected, proposer_, std::move(made));
      if (!cheapest) tries = std::min(tries, kCandidates - 2);
    } catch (const OutOfTime&) {
      const double seconds = now() - proposed_at_;
      proposer_ == kGuidance ? for_guidance_.charge(seconds)
                             : shares_.learn_of_length(kValuesPerScale * scale_, 2 * seconds);
      throw;
    }
  }
  proposer_ = std::get<1>(cheapest.value());
  return std::move(std::get<2>(cheapest.value()));
}

std::int64_t Scheduler::affordable(std::int64_t scale) const {
  while (settings_.is_timed && scale > kLeastHeldScale &&
         !shares_.allows(shares_.expected_of_length(kValuesPerScale * scale)))
    scale /= 2;
  return scale;
}

Case Scheduler::propose() {
  const std::uint64_t position = next_ % kUnit;
  proposer_ = kFresh;
  if (next_ < smallest_.size()) return {generators_[0].problem(), smallest_[next_]};
  const std::int64_t wide = position == kLargeAt ? wide_scale() : 0;
  std::int64_t scale = wide > 0 ? wide : draw_scale(dice_);
  if (is_first_unit()) scale = std::min<std::int64_t>(scale, 1 + next_);

  // Beside starting a program a few hundred values cost nothing, so all such sizes are as likely.
  const bool middling =
      settings_.runs_programs && !is_first_unit() && scale <= kLargeScale && dice_.chance(25);
  if (middling) scale = 1 + static_cast<std::int64_t>(dice_.skewed(dice_.chance(90) ? 1023 : 8191));
  scale_ = scale = affordable(scale);
  const bool large = scale > kLargeScale && !middling;

  const Turn turn{next_,
                  dice_,
                  parents_,
                  frontier_,
                  choose_generator(large),
                  generators_[0],
                  generators_[settings_.checkable ? 1 : 0],
                  scale,
                  !settings_.is_timed || for_guidance_.allows()};
  // Programs get middling sizes all along.
  if (!settings_.runs_programs && !is_first_unit() && next_ < 3 * kUnit &&
      next_ % kBoundaryEvery == 0 && !left_out_[kLengths])
    proposer_ = kLengths;
  else if (large)
    proposer_ = dice_.chance(70) && !left_out_[kScaling] ? kScaling : kFresh;
  else if (position >= kFreshFirst || !settings_.tracers.empty())
    proposer_ = choose_strategy();
  std::optional<Case> made = strategies_[proposer_]->propose(turn);
  if (proposer_ == kGuidance && settings_.is_timed) {
    const double started = std::exchange(proposed_at_, now());
    for_guidance_.charge(proposed_at_ - started);
  }
  return made ? std::move(*made) : *strategies_[proposer_ = kFresh]->propose(turn);
}

// Each doubling of the size comes in half as many units, so all get about the same share of the
// work. Where cases are cheap, only some units have a large one. 0 if this unit has none.
std::int64_t Scheduler::wide_scale() {
  const int rank = std::countr_zero(next_ / kUnit + 1);
  if (is_first_unit() || (!settings_.runs_programs && rank < 3)) return 0;
  const int bits =
      std::min(rank + (settings_.runs_programs ? 14 : 8), 21) - static_cast<int>(dice_.below(5));
  return dice_.between(std::int64_t{1} << (bits - 1), std::int64_t{1} << bits);
}

// Most small cases are drawn where they can be checked, and some inside a solver's domain.
Generator& Scheduler::choose_generator(bool large) {
  const std::size_t domains = settings_.domains.size();
  if (domains > 0 && !large && dice_.chance(35))
    return generators_[generators_.size() - 1 - dice_.below(domains)];
  return generators_[settings_.checkable && dice_.chance(large ? 60 : 90) ? 1 : 0];
}

// A strategy's share falls with the part of its cases that were of no use.
std::size_t Scheduler::choose_strategy() {
  const std::size_t phase = is_first_unit()             ? 0
                            : settings_.tracers.empty() ? 1
                            : traces_much()             ? 2
                                                        : 3;
  std::array<std::uint64_t, kStrategies.size()> ends{};
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const std::uint64_t observed = 1 + learned_[i].observed + update_.stats[i].observed;
    const std::uint64_t used = observed - learned_[i].wasted - update_.stats[i].wasted;
    const std::uint64_t share = left_out_[i]                        ? 0
                                : i == kGenerated                   ? settings_.generated_share
                                : i == kNudging && !parents_.wasted ? 0
                                                                    : kStrategies[i].shares[phase];
    ends[i] = (i == 0 ? 0 : ends[i - 1]) +
              std::max(std::min(share, kLeastShare), share * used / observed);
  }
  if (ends.back() == 0) return kFresh;
  return std::ranges::upper_bound(ends, dice_.below(ends.back())) - ends.begin();
}

}  // namespace crosscheck
