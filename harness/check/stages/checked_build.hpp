// Looks for the undefined behaviour and the overflow that the plain build of a solver hides.
#pragma once

#include "harness/check/stages/context.hpp"
#include "harness/programs/run/ignored_reports.hpp"

namespace crosscheck {

// If a place in the source is reported on an input whose answer is right, it is ignored from then
// on. So a hash that wraps on purpose neither fails the solver nor hides a sum that overflows.
class CheckedBuild {
 public:
  // Throws a UserError if the build fails.
  CheckedBuild(Context& context, std::size_t solver, Check check);

  // Runs the inputs, some fresh ones, and the recipes. If one is reported, it returns the plain
  // build's failure on that input, or the report itself if nothing can check the answer.
  // Shrinking does not count towards the seconds. `deadline` is as in Allowance.
  std::optional<Failure> search(std::vector<Input> inputs, const std::vector<Recipe>& recipes,
                                std::optional<double> seconds, double deadline = kNever);

  // The report on an input whose answer nothing can check, unless its place is ignored.
  std::optional<Failure> failure_on(const Case& input);

  const std::string& warning() const { return warning_; }
  // Whether the latest search ended before it had passed an input of full size.
  bool fell_short() const { return fell_short_; }

 private:
  bool wraps() const { return check_ == Check::Overflow; }  // Then what it reports is legal.
  // One round, which ends at the first report that is not ignored.
  bool finds_report(Context& run, const std::vector<Input>& inputs,
                    const std::vector<Recipe>& recipes);
  // The failure that the round's report amounts to, or nothing if it is ignored from now on.
  std::optional<Failure> weigh_report(Context& run, double deadline);
  Observation run_plain(const Input& input);
  bool gives_up(const std::string& why);
  bool is_harmless(const Observation& plain) const;
  // Its causes pass from now on, and so there is no failure to return.
  std::nullopt_t ignore(const Failure& report, const char* warning);
  Failure as_failure(Failure report) const;

  Context& context_;
  Setup& setup_ = context_.setup;
  const Solver& plain_;
  Check check_;
  std::shared_ptr<std::set<Cause>> ignored_ = std::make_shared<std::set<Cause>>();
  Solver build_;
  std::string warning_;
  bool searched_ = false;
  bool fell_short_ = false;
};

}  // namespace crosscheck
