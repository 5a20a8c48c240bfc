// The strategies that make a case from an earlier one.
#include "harness/check/search/source.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

constexpr unsigned kFrontierPercent = 80;
constexpr unsigned kKeptPercent = 40;
constexpr unsigned kFurtherPercent = 40;

// Makes a few small changes to an earlier or a saved case.
class Mutation : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    const std::vector<Case>& recent = turn.parents.recent;
    const Input* kept =
        turn.dice.chance(kFrontierPercent) ? turn.frontier.pick(turn.dice) : nullptr;
    if (kept == nullptr && !turn.parents.kept.empty() && turn.dice.chance(kKeptPercent))
      kept = &turn.dice.pick(turn.parents.kept);
    if (kept == nullptr && recent.empty()) return std::nullopt;
    std::optional<Case> made =
        kept != nullptr ? turn.generator.mutated(turn.dice, Case(turn.generator.problem(), *kept))
                        : turn.generator.mutated(turn.dice, turn.dice.pick(recent));
    while (made && !strayed_ && turn.dice.chance(kFurtherPercent))
      made = turn.generator.mutated(turn.dice, *made);
    return made;
  }

  // Every further change is another chance to break what a validator or a precondition asks.
  void observe(const Observation& seen) override { strayed_ = is_in(seen.verdict, kWasted); }

  bool strayed_ = false;
};

// Raises one of the problem's measures, another in each unit.
class Climbing : public Strategy {
 public:
  explicit Climbing(bool runs_programs) : values_per_turn_(runs_programs ? 600 : 30) {}

 private:
  // Measures need no solver, so several steps are taken for each case that is run. The case is one
  // more change away from the summit, which gives the rare event a chance to matter.
  std::optional<Case> propose(const Turn& turn) override {
    const std::vector<Case>& recent = turn.parents.recent;
    if (recent.empty() || recent[0].measures() == 0) return std::nullopt;
    const std::size_t measure = turn.number / kUnit % recent[0].measures();
    const auto offer = [&](const Case& offered) {
      if (volume(offered.input()) > kMostParentValues) return;
      const double height = offered.measure(measure);
      if (!summit_ || height >= summit_->second) summit_.emplace(offered, height);
    };
    offer(turn.dice.pick(recent));
    for (std::size_t left = 1 + values_per_turn_ / (30 + volume(summit_->first.input())); left > 0;
         --left) {
      if (const auto next = turn.generator.mutated(turn.dice, summit_->first)) offer(*next);
    }
    return turn.generator.mutated(turn.dice, summit_->first);
  }

  // The climb has left what the validator or the precondition allows, so it starts again.
  void observe(const Observation& seen) override {
    if (is_in(seen.verdict, kWasted)) summit_.reset();
  }

  std::size_t values_per_turn_;
  std::optional<std::pair<Case, double>> summit_;
};

// Where many inputs are refused, it keeps those that pass from all being tiny. It moves a refused
// one a little, or makes an accepted one a little longer, as a legal prefix of calls grows.
class Nudging : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    if (!turn.parents.wasted) return std::nullopt;
    Builder& builder = turn.whole.builder();
    auto made = turn.dice.chance(50) ? lengthened(builder, turn) : std::nullopt;
    if (!made) made = nudged(builder, turn);
    return made ? std::optional(Case(turn.whole.problem(), std::move(*made))) : std::nullopt;
  }

  static std::optional<Input> lengthened(Builder& builder, const Turn& turn) {
    const std::vector<Case>& accepted = turn.parents.recent;
    if (accepted.empty()) return std::nullopt;
    const Input* base = &accepted.back().input();
    for (int tries = 0; tries < 3; ++tries) {
      const Input& other = turn.dice.pick(accepted).input();
      if (volume(other) > volume(*base)) base = &other;
    }
    const auto cell =
        pick_cell(turn.dice, *base, [&](Id variable) { return is_size(builder.spec(), variable); });
    if (!cell) return std::nullopt;
    const Wide longer = value_at(*base, *cell) + turn.dice.between(1, 2);
    return with_value(builder, *base, *cell, longer, Dice::from_bits(turn.dice.next()));
  }

  static std::optional<Input> nudged(Builder& builder, const Turn& turn) {
    const Input& base = *turn.parents.wasted;
    const auto cell = pick_cell(turn.dice, base, [&](Id variable) {
      return !is_size(builder.spec(), variable) || turn.dice.chance(20);
    });
    if (!cell) return std::nullopt;
    const Wide old = value_at(base, *cell);
    const Wide step = turn.dice.between(1, 6);
    return with_value(
        builder, base, *cell,
        builder.spec().facts(cell->variable).range.has(old - step) ? old - step : old + step,
        turn.dice);
  }
};

// Gives a fresh or a kept input one or more of the shapes that setters try.
class ShapingStrategy : public Strategy {
 public:
  explicit ShapingStrategy(const SearchSettings& settings) : settings_(settings) {}

 private:
  std::optional<Case> propose(const Turn& turn) override {
    Dice& dice = turn.dice;
    Generator& generator = turn.generator;
    // Beside starting a program, a few hundred values cost nothing.
    const std::int64_t most_rows = !settings_.runs_programs ? 16 : dice.chance(85) ? 600 : 4000;
    const Input* kept = dice.chance(30) ? turn.frontier.pick(dice) : nullptr;

    const std::optional<Case> fresh =
        kept != nullptr ? std::nullopt : generator.try_fresh(dice, turn.scale, 4);
    std::optional<Input> input = kept != nullptr ? generator.builder().repair(*kept)
                                 : fresh         ? std::optional(fresh->input())
                                                 : std::nullopt;
    if (input)
      input = with_mutators(
          {generator.builder(), dice, settings_.dictionary, std::move(*input), most_rows});
    if (!input) return std::nullopt;
    return Case(generator.problem(), std::move(*input));
  }

  const SearchSettings& settings_;
};

}  // namespace

std::unique_ptr<Strategy> mutation(const SearchSettings& /*settings*/) {
  return std::make_unique<Mutation>();
}

std::unique_ptr<Strategy> climbing(const SearchSettings& settings) {
  return std::make_unique<Climbing>(settings.runs_programs);
}

std::unique_ptr<Strategy> nudging(const SearchSettings& /*settings*/) {
  return std::make_unique<Nudging>();
}

std::unique_ptr<Strategy> shaping(const SearchSettings& settings) {
  return std::make_unique<ShapingStrategy>(settings);
}

}  // namespace crosscheck
