// Looks for the undefined behaviour and the overflow that the plain build of a solver hides.
#pragma once

#include "harness/engine/budget.hpp"
#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"
#include "harness/run/alarms.hpp"

namespace crosscheck {

// A place that is reported on an input whose answer is right is excused from then on, so that it
// neither fails the solver nor hides another place.
class CheckedBuild {
 public:
  using Judging = std::function<Observation(const Case&)>;

  // `plain` gives the verdict on the plain build. Throws a UserError if this one cannot be made.
  CheckedBuild(Setup& setup, const Solver& solver, Check check, Judging plain);

  // On the inputs, on a unit of fresh ones, and on the recipes. It gives the plain build's failure
  // on an input that was reported, or the report itself if no answer can be checked there.
  // Shrinking is outside the budget, and takes its time from `latest` if that comes first.
  std::optional<Failure> search(std::vector<Input> inputs, const std::vector<Recipe>& recipes,
                                Budget budget, double latest);

  // The report on an input whose answer nothing can check, if it is not excused.
  std::optional<Failure> failure_on(const Case& input);

  const std::string& warning() const { return warning_; }
  // Whether the latest search ended before it had passed an input of full size.
  bool fell_short() const { return fell_short_; }

 private:
  bool is_harmless(const Observation& plain) const;
  void excuse(const Failure& alarm, const char* warning);
  Failure as_failure(Failure alarm) const;

  Setup& setup_;
  bool wraps_;  // What it reports is legal.
  Judging plain_;
  std::shared_ptr<Excused> excused_ = std::make_shared<Excused>();
  Solver build_;
  std::string warning_;
  bool searched_ = false;
  bool fell_short_ = false;
};

}  // namespace crosscheck
