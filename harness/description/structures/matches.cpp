// matches(s, "[A-Z][a-z]*"): the whole string matches a regular expression.
#include <map>

#include "harness/core/support/error.hpp"
#include "harness/description/structures/automaton.hpp"
#include "harness/description/structures/spelling.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostEndings = 20'000'000;

class Matcher : public Speller {
 public:
  // The sets of states that can end in 0, 1, 2... letters come round again before long.
  Matcher(const Automaton& automaton, const Column& alphabet) : automaton_(automaton) {
    const auto states = static_cast<Automaton::State>(automaton.states());
    std::vector<std::vector<Automaton::State>> sources(states);
    std::vector<bool> ending(states);
    for (Automaton::State at = 0; at < states; ++at) {
      ending[at] = automaton.accepts(at);
      for (const std::int64_t letter : alphabet) {
        const Automaton::State to = automaton.next(at, letter);
        if (to != Automaton::kDead && (sources[to].empty() || sources[to].back() != at))
          sources[to].push_back(at);
      }
    }
    std::map<std::vector<bool>, std::size_t> seen;
    while (seen.emplace(ending, can_end_.size()).second) {
      if (can_end_.size() * states > kMostEndings)
        throw UserError("the lengths that a pattern can have are too irregular to generate from");
      const std::vector<bool>& later =
          can_end_.emplace_back(std::exchange(ending, std::vector<bool>(states)));
      for (Automaton::State to = 0; to < states; ++to) {
        for (const Automaton::State at : sources[to]) ending[at] = ending[at] || later[to];
      }
    }
    cycle_start_ = seen.at(ending);
  }

  void restart() override { state_ = 0; }
  bool allows(std::int64_t letter, Row left) override {
    return can_end(automaton_.next(state_, letter), left);
  }
  void take(std::int64_t letter) override { state_ = automaton_.next(state_, letter); }

  Wide next_length(Wide from) override {
    from = std::max<Wide>(from, 0);
    for (Wide length = from; length <= from + Wide{can_end_.size()}; ++length) {
      if (can_end(0, static_cast<std::size_t>(length))) return length;
    }
    return kInfinity;
  }

 private:
  bool can_end(Automaton::State state, std::size_t left) const {
    if (left >= can_end_.size())
      left = cycle_start_ + (left - cycle_start_) % (can_end_.size() - cycle_start_);
    return state != Automaton::kDead && can_end_[left][state];
  }

  const Automaton& automaton_;
  std::vector<std::vector<bool>> can_end_;
  std::size_t cycle_start_ = 0;
  Automaton::State state_ = 0;
};

bool accepts_matches(const Expr& rule, std::span<const std::int64_t> word) {
  return rule.pattern->accepts(word);
}

std::optional<Flaw> check_matches(const Group& group) {
  if (accepts_matches(group.rule, spelled_in(group))) return std::nullopt;
  return Flaw{{},
              group.format.variables[group.rule.args[0].variable].big
                  ? "it is no integer in plain decimal"
                  : "the text does not match"};
}

void plan_matches(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_spelling(
      spec, rule, plan,
      [](const Expr& its, const Column& alphabet) -> std::unique_ptr<Speller> {
        return std::make_unique<Matcher>(*its.pattern, alphabet);
      },
      accepts_matches);
}

// The pattern is enough to give a string its alphabet and its lengths.
void imply_matches(Implied& implied) {
  const Expr& rule = implied.rule;
  Expr letters = implied.format.apply(Op::In, {rule.args[0]});
  letters.values = rule.pattern->alphabet();
  if (!implied.format.variables[rule.args[0].variable].whole_line) std::erase(letters.values, ' ');
  if (!letters.values.empty()) implied.found.push_back(std::move(letters));
  if (implied.rows.axis != rule.axis) return;
  const Interval lengths = rule.pattern->lengths();
  implied.require(Op::AtMost, constant(lengths.lo), implied.rows);
  if (lengths.hi < kInfinity) implied.require(Op::AtMost, implied.rows, constant(lengths.hi));
}

bool forbids_outer_spaces(const Expr& rule) {
  const Automaton& pattern = *rule.pattern;
  for (std::size_t state = 0; state < pattern.states(); ++state) {
    if (pattern.accepts(pattern.next(static_cast<Automaton::State>(state), ' '))) return false;
  }
  return pattern.next(0, ' ') == Automaton::kDead;
}

}  // namespace

const Structure kMatches{"matches", Arguments::Spelling, check_matches, plan_matches, imply_matches,
                         nullptr,   forbids_outer_spaces};

}  // namespace crosscheck
