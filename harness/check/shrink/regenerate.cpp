// Searches among strictly smaller inputs, guided by what the failing one is like.
#include <bit>

#include "harness/check/shrink/passes.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostTokens = 2000;
constexpr std::size_t kCheapTokens = 20;
constexpr int kMostBarrenRounds = 100;

class Regenerator {
 public:
  explicit Regenerator(Shrinker& shrinker)
      : shrinker_(shrinker),
        generator_(shrinker.generator()),
        best_(shrinker.best_case()),
        classes_(best_.classes()),
        dice_(rc::Random(hash_input(best_.input()) + shrinker.runs())) {
    for (std::size_t i = 0; i < best_.measures(); ++i) measures_.push_back(best_.measure(i));
    for (Id variable = 0; variable < best_.input().columns.size(); ++variable) {
      const VariableFacts& facts = shrinker.spec().facts(variable);
      if (!(facts.counts || facts.limits) || best_.input().columns[variable].empty()) continue;
      sizes_.push_back(variable);
      if (greatest(variable) > facts.range.lo) leads_.push_back({variable});
    }
  }

  void run(std::uint64_t runs) {
    const std::uint64_t end = shrinker_.runs() + runs;
    for (int barren = 0;
         !leads_.empty() && shrinker_.runs() < end &&
         barren < (shrinker_.thorough ? kMostBarrenRounds : kMostBarrenRounds / 5);) {
      shrinker_.check_time();
      const std::optional<Case> chosen = best_candidate(dice_.pick(leads_));
      barren = chosen ? 0 : barren + 1;
      if (chosen && shrinker_.consider_valid(*chosen)) return;
    }
  }

 private:
  // A size to lower, and the likeliest input found so far with it lowered.
  struct Lead {
    Id variable;
    std::optional<Case> parent = {};
    double score = 0;
  };

  std::int64_t greatest(Id variable) const {
    return std::ranges::max(best_.input().columns[variable]);
  }

  // Fewer tokens win whatever the limits are, so a limit may grow when a count falls.
  std::vector<Interval> draw_pins(Id lowered) {
    std::vector<Interval> pins(generator_.ranges().begin(), generator_.ranges().end());
    const bool counts = shrinker_.spec().facts(lowered).counts;
    for (const Id variable : sizes_) {
      Interval& pin = pins[variable];
      Wide most = greatest(variable);
      const bool alone = best_.input().columns[variable].size() == 1;
      if (variable == lowered && (alone || dice_.chance(50))) {
        most -=
            1 +
            (dice_.chance(60) ? 0 : dice_.skewed(static_cast<std::uint64_t>(most - 1 - pin.lo)));
      } else if (counts && dice_.chance(30)) {
        most += dice_.skewed(shrinker_.spec().facts(variable).counts ? 2 : 6);
      }
      pin.hi = std::min(pin.hi, most);
      if (alone && dice_.chance(70) && shrinker_.spec().facts(variable).counts) pin.lo = pin.hi;
    }
    return pins;
  }

  // The failing input's own values may be the rare ones that it needs.
  std::optional<Case> fresh_with_borrowed_values(Generator::Pins pins) {
    const std::optional<Case> made =
        generator_.try_fresh(dice_, static_cast<std::int64_t>(shrinker_.size().tokens), 1, pins);
    if (!made) return std::nullopt;
    Input draft = made->input();
    const auto percent = static_cast<unsigned>(dice_.below(100));
    for (Id variable = 0; variable < draft.columns.size(); ++variable) {
      const Column& lender = best_.input().columns[variable];
      if (lender.empty() || std::count(sizes_.begin(), sizes_.end(), variable) > 0 ||
          !dice_.chance(percent))
        continue;
      for (std::int64_t& value : draft.columns[variable]) value = dice_.pick(lender);
    }
    std::optional<Input> mended = generator_.builder().repair(std::move(draft), pins);
    return generator_.shaped(dice_, mended ? Case(shrinker_.problem(), std::move(*mended)) : *made,
                             pins);
  }

  std::optional<Case> varied(const Input& parent, Generator::Pins pins) {
    const Format& format = shrinker_.format();
    Input draft = parent;
    for (Id axis = 1; axis < format.axes.size();
         ++axis) {  // So that it is not always the last row that is cut.
      if (draft.rows(format.axes[axis].parent) != 1 || draft.rows(axis) < 2) continue;
      std::vector<Row> rows = all_rows(draft, axis);
      std::swap(dice_.pick(rows), rows.back());
      select_rows(format, draft, axis, rows);
    }
    std::optional<Input> mended = generator_.builder().repair(std::move(draft), pins);
    if (!mended) return std::nullopt;
    std::optional<Case> made = Case(shrinker_.problem(), std::move(*mended));
    for (std::int64_t left = dice_.between(1, 3); left > 0 && made; --left)
      made = generator_.mutated(dice_, *made, pins);
    return made;
  }

  // How much of what happens in the failing input also happens in this one.
  double likeness(const Case& candidate) const {
    double score = std::popcount(candidate.classes() & classes_);
    for (std::size_t i = 0; i < measures_.size(); ++i)
      score += measures_[i] > 0 ? std::min(1.0, candidate.measure(i) / measures_[i]) : 0;
    return score;
  }

  // The likeliest of a few candidates.
  std::optional<Case> best_candidate(Lead& lead) {
    const std::vector<Interval> pins = draw_pins(lead.variable);
    const bool guided = classes_ != 0 || !measures_.empty();
    std::optional<Case> chosen;
    double top = 0;
    for (int left = !guided ? 1 : shrinker_.runs_programs() ? 6 : 2; left > 0; --left) {
      const std::uint64_t way = dice_.below(10);
      std::optional<Case> made =
          way < 5 ? fresh_with_borrowed_values(pins)
                  : varied(way < 8 && lead.parent ? lead.parent->input() : best_.input(), pins);
      if (!made || !shrinker_.is_new(made->input())) continue;
      const Size size = size_of(shrinker_.format(), made->input());
      const bool only_values = size.tokens == shrinker_.size().tokens &&
                               size.text == shrinker_.size().text &&
                               best_.input().columns[lead.variable].size() > 1;
      if (!(size < shrinker_.size()) || only_values) continue;
      if (shrinker_.likely_only && !shrinker_.is_likely(*made)) continue;
      const double score = likeness(*made);
      if (chosen && score <= top) continue;
      top = score;
      chosen = std::move(made);
    }
    if (chosen && top >= lead.score) lead = {lead.variable, chosen, top};
    return chosen;
  }

  Shrinker& shrinker_;
  Generator& generator_;
  Case best_;
  std::uint64_t classes_;
  Dice dice_;
  std::vector<double> measures_;
  std::vector<Id> sizes_;
  std::vector<Lead> leads_;
};

}  // namespace

void regenerate_smaller(Shrinker& shrinker) {
  const std::size_t tokens = shrinker.size().tokens + shrinker.size().text;
  if (tokens > kMostTokens) return;
  // The short search is worth making once for each shape whose values would be costly to polish.
  if (!shrinker.thorough &&
      (tokens <= kCheapTokens || std::exchange(shrinker.regenerated_at, tokens) == tokens))
    return;
  Regenerator(shrinker).run(std::min<std::size_t>(tokens, 30) * (!shrinker.thorough     ? 4
                                                                 : shrinker.is_frugal() ? 25
                                                                                        : 100));
}

}  // namespace crosscheck
