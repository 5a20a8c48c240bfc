// Solves one comparison of a solver or of the oracle, and proposes the inputs at and beside it.
#include <deque>

#include "harness/check/search/input_steering.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

constexpr int kRunsForOneComparison = 60;
constexpr int kVariations = 6;
constexpr std::uint64_t kLibraryDiscount = 8;

class Guidance : public Strategy {
 public:
  explicit Guidance(const SearchSettings& settings)
      : tracers_(settings.tracers), dictionary_(settings.dictionary) {}

 private:
  std::optional<Case> propose(const Turn& turn) override {
    if (waiting_.empty() && turn.may_trace) solve_one(turn);
    if (waiting_.empty()) return std::nullopt;
    Case next(turn.checkable.problem(), std::move(waiting_.front()));
    waiting_.pop_front();
    return next;
  }

  void solve_one(const Turn& turn) {
    const Input* parent = turn.dice.chance(25) && !turn.parents.recent.empty()
                              ? &turn.dice.pick(turn.parents.recent).input()
                              : turn.frontier.pick(turn.dice);
    Builder& builder = turn.checkable.builder();
    if (parent == nullptr || !builder.spec().admits(*parent)) return;
    index_ = turn.dice.below(tracers_.size());
    const auto tracer = [&](const Input& input) {
      return tracers_[index_]->trace(Case(turn.checkable.problem(), input));
    };
    std::optional<Trace> trace = tracer(*parent);
    if (!trace) return;
    const InputSteering::Point base{0, *parent, std::move(*trace)};
    if (!base.trace.texts.empty() && turn.dice.chance(30) && swap_texts(turn, base)) return;
    InputSteering steering(builder, turn.dice, tracer, kRunsForOneComparison);
    auto attempt = steering.solve_one(base, [&](const Site& site) {
      return 1 + turn.frontier.promise(index_, site) /
                     (tracers_[index_]->is_in_library(site) ? kLibraryDiscount : 1);
    });
    if (!attempt) return;
    turn.frontier.attempt(index_, attempt->site);
    std::ranges::move(attempt->found, std::back_inserter(waiting_));
    vary(turn, attempt->direction);
  }

  // An equality often does harm only for certain other values, so those that were not steered vary.
  void vary(const Turn& turn, const Direction& direction) {
    for (int left = kVariations; left > 0 && !waiting_.empty(); --left) {
      Builder& builder = turn.checkable.builder();
      const Input& landed = turn.dice.pick(waiting_);
      std::optional<Input> varied = with_mutators({builder, turn.dice, dictionary_, landed, 0});
      const Id steered = direction.with[0].variable;
      if (!varied || varied->starts != landed.starts ||
          varied->columns[steered] != landed.columns[steered])
        continue;
      waiting_.push_back(std::move(*varied));
    }
  }

  // Where the input holds one of two strings that were compared, it gets the other.
  bool swap_texts(const Turn& turn, const InputSteering::Point& base) {
    const Format& format = turn.checkable.problem().format();
    const auto& pair = turn.dice.pick(base.trace.texts);
    for (int tries = 0; tries < 8 && waiting_.empty(); ++tries) {
      const auto cell = pick_cell(turn.dice, base.input, [&](Id variable) {
        return format.variables[variable].kind == VariableKind::Length;
      });
      if (!cell) break;
      std::string text = string_at(format, base.input, cell->variable, cell->row);
      const std::string& held = pair[tries % 2];
      const std::size_t at = text.find(held);
      if (at == std::string::npos) continue;
      text.replace(at, turn.dice.chance(50) ? held.size() : text.size(), pair[1 - tries % 2]);
      if (auto made = with_text(turn.checkable.builder(), base.input, *cell, text, turn.dice))
        waiting_.push_back(std::move(*made));
    }
    return !waiting_.empty();
  }

  const std::vector<std::shared_ptr<Tracer>>& tracers_;
  const Dictionary& dictionary_;
  std::size_t index_ = 0;  // Of the tracer in use.
  std::deque<Input> waiting_;
};

}  // namespace

std::unique_ptr<Strategy> guidance(const SearchSettings& settings) {
  return std::make_unique<Guidance>(settings);
}

}  // namespace crosscheck
