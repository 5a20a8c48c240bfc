// Every valid input of a spec, each once, in a fixed order.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/description/constraints/narrow.hpp"
#include "harness/description/constraints/plan.hpp"

namespace crosscheck {

struct Estimate {
  double candidates = 0;
  double valid = 0;
  std::vector<double> bits;  // For each variable, how much of the size is owed to it.
};

// Walks candidates: a superset of the valid inputs, pruned by what the rules say of a prefix.
class Enumerator {
 public:
  explicit Enumerator(Spec spec)
      : spec_(std::move(spec)),
        plan_(make_plan(spec_)),
        input_(spec_.format()),
        narrower_(spec_, input_) {}
  Enumerator(const Enumerator&) = delete;

  // Moves to the next candidate. False when there is none.
  bool advance();
  const Input& input() const { return input_; }
  bool valid() const { return spec_.admits(input_); }

  // Knuth's estimate: the mean, over random walks from the root, of the product of the choices.
  // Use a fresh enumerator, and do not advance it afterwards.
  Estimate estimate(Dice& dice, int walks);

 private:
  struct Choice {
    Id variable;
    Row row;
    Wide last;
  };
  enum class Next { Choice, Complete, DeadEnd };

  Next open();
  bool enter(Id axis);
  bool step(Wide from);
  bool fits(Id variable, Row row);
  bool fits_total(const Total& total, Id variable, const Cursor& cursor);

  Spec spec_;
  std::vector<VariablePlan> plan_;
  Input input_;
  Narrower narrower_;
  std::vector<Choice> path_;
  Interval opened_;
  bool started_ = false;
};

}  // namespace crosscheck
