// Valid inputs of one spec: fresh ones, ones that a problem's own generators shape, and mutations.
#pragma once

#include "harness/description/generate/builder.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Mostly tiny. Each doubling is half as likely, so each costs about the same share of a run.
std::int64_t draw_scale(Dice& dice);

class Generator {
 public:
  using Pins = std::span<const Interval>;

  Generator(const LoadedProblem& problem, Spec spec);

  const LoadedProblem& problem() const { return problem_; }
  Builder& builder() { return builder_; }
  Pins ranges() const { return ranges_; }

  // From the format alone. Failed attempts try other scales.
  std::optional<Case> try_fresh(Dice& dice, std::int64_t scale, int attempts, Pins pins = {},
                                Extreme extreme = Extreme::None);

  // Throws a UserError, naming the constraint, if generation starves.
  Case fresh(Dice& dice, std::int64_t scale, Extreme extreme = Extreme::None);

  // `base` through one to three of the problem's generators. It is unchanged if there are none.
  Case shaped(Dice& dice, Case base, Pins pins = {});

  // One small change, by the format or by one of the problem's generators.
  std::optional<Case> mutated(Dice& dice, const Case& base, Pins pins = {});

  // Walks down the shrinks of the rc::Gen that made an input.
  void offer_shrinks(const Birth& birth, const detail::Keeps& keeps) const;

 private:
  std::optional<Case> shaped_once(Dice& dice, const Case& base, Pins pins);
  std::optional<Case> as_case(std::optional<Input> input) const;

  const LoadedProblem& problem_;
  Builder builder_;
  std::vector<Interval> ranges_;
};

}  // namespace crosscheck
