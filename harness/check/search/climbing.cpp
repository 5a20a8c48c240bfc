// Raises one of the problem's measures, another in each unit.
#include "harness/check/search/source.hpp"
#include "harness/check/search/strategy.hpp"

namespace crosscheck {
namespace {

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

}  // namespace

std::unique_ptr<Strategy> climbing(const SearchSettings& settings) {
  return std::make_unique<Climbing>(settings.runs_programs);
}

}  // namespace crosscheck
