// Shares a search among the strategies.
//
// A case depends only on the seed, its number, the observations of the cases before it in its unit,
// and the updates learned so far. So any worker can make any unit, and gets the same cases.
// In a timed search, what cases and traces have cost in this worker steers it too.
#pragma once

#include <deque>

#include "harness/check/search/shares.hpp"
#include "harness/check/search/source.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/check/search/time_shares.hpp"

namespace crosscheck {

std::vector<std::string> strategy_names();

class Scheduler {
 public:
  Scheduler(const LoadedProblem& problem, const Spec& scope, SearchSettings settings);

  // These are a Source's functions. Numbers that are passed over are made, but never observed.
  const Case& offer(std::uint64_t number);
  void observe(const Observation& seen);
  std::string update();
  void learn(std::string_view update);

  // The strategy that made the latest case.
  const char* proposer() const;

  const Frontier<Input>& frontier() const { return frontier_; }

  // Without `learns`, no unit waits for the updates of earlier ones.
  Source source(bool learns);

 private:
  struct StrategyStats {
    std::uint64_t observed = 0;
    std::uint64_t wasted = 0;
  };

  struct Update {
    std::vector<StrategyStats> stats;  // For each strategy.
    std::vector<Input> inputs;
    Frontier<Input>::Update frontier = {};
    static void fields(auto& self, auto visit) { visit(self.stats, self.inputs, self.frontier); }
  };

  bool is_first_unit() const { return settings_.stream == 0 && next_ < kUnit; }
  void start(std::uint64_t unit);
  void make_next();
  bool traces_much() const;
  bool is_news(std::size_t tracer, const Trace& trace);
  void trace(const Case& tested);
  Case propose();
  Case propose_within_shares();
  std::int64_t affordable(std::int64_t scale) const;
  std::int64_t wide_scale();
  Generator& choose_generator(bool large);
  std::size_t choose_strategy();

  SearchSettings settings_;
  std::deque<Generator> generators_;  // The scope, what can be checked, then the domains.
  Parents parents_;
  // An update must fit a slot of the sweep's shared memory.
  Frontier<Input> frontier_{
      {.cases = 512, .volume = 2000, .features_in_unit = 2000, .update_bytes = 64 << 10}};
  std::vector<StrategyStats> learned_;
  std::vector<bool> left_out_;
  std::vector<Input> smallest_;

  TimeShares shares_;
  TracingShare for_watching_{1 -
                             kShares.tracing_for_guidance};  // Tracing the cases that are tested.
  TracingShare for_guidance_{kShares.tracing_for_guidance};
  Scores reached_;
  double proposed_at_ = 0;  // When the work on the latest case began.
  std::int64_t scale_ = 0;  // That it was drawn at.

  // The current unit.
  Dice dice_{rc::Random()};
  std::uint64_t next_ = kEndless;
  std::vector<std::unique_ptr<Strategy>> strategies_;
  std::vector<std::uint64_t> hashes_;
  Update update_;
  std::optional<Case> large_;  // The latest case, unless that is among the parents.
  std::size_t proposer_ = 0;
};

}  // namespace crosscheck
