// The trusted programs that judge inputs and answers. Each is built when it is first needed.
#pragma once

#include "harness/check/judge/tester.hpp"
#include "harness/check/judge/vote.hpp"
#include "harness/check/setup/builds.hpp"

namespace crosscheck {

class Judges {
 public:
  Judges(const Selection& selection, Builds& builds) : selection_(selection), builds_(builds) {}

  Oracle& oracle();
  Tester tester(Voters& voters);
  // The validator's objection, if there is a validator and it has one.
  std::optional<std::string> objection(const Case& input) {
    return check_input(validators(), input.text(), input.is_doubted());
  }
  std::optional<std::string> objection(const std::string& text) {
    return check_input(validators(), text, problem_.package != nullptr);
  }

 private:
  std::deque<Helper>& validators();

  const Selection& selection_;
  const LoadedProblem& problem_ = selection_.problem;
  const Settings& settings_ = selection_.settings;
  Builds& builds_;
  std::optional<Oracle> oracle_;
  std::optional<Helper> interactor_;
  std::deque<Helper> validators_;
};

}  // namespace crosscheck
