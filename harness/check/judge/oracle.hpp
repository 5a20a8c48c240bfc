// The right answer to a case, and whether another answer is as good.
#pragma once

#include "harness/check/judge/compare.hpp"
#include "harness/check/judge/helper.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/description/problem/manifest.hpp"
#include "harness/programs/run/observation.hpp"
#include "harness/programs/run/program.hpp"

namespace crosscheck {

class Oracle {
 public:
  // Builds the problem's oracle and checker, and the reference if one is named.
  Oracle(const LoadedProblem& problem, const BuildOptions& build, const ProgramOptions& options,
         AnswerRules comparison);

  bool exists() const { return own_.runnable || reference_.runnable; }
  std::vector<std::string> remarks() const {
    return own_.runnable ? own_.runnable->remarks() : std::vector<std::string>();
  }
  const AnswerRules& answer_rules() const { return answer_rules_; }

  // Whether the case lies within oracle_where, or there is a reference for what does not.
  bool covers(const Case& input) const {
    return !problem_.manifest.no_oracle && (exists() || !problem_.manifest.is_interactive()) &&
           (reference_.runnable || is_within(input));
  }

  // Whether it is the reference that answers the case.
  bool refers(const Case& input) const { return &trusted_for(input) == &reference_; }

  // Its failure is a HarnessError.
  Observation ask(const Case& input, Start start) const {
    return ask(trusted_for(input), input, start);
  }

  // For a doubted input. Its failure is a verdict.
  Observation ask_in_doubt(const Case& input, Start start) const;

  // Whether it is a method that returns nothing on the case, or null. Beyond oracle_where it gets
  // only
  // a moment.
  bool returns_nothing(const Case& input) const;

  // With no oracle: whether a checker is there to judge, and its objection to an answer by itself.
  bool checks_alone() const { return problem_.manifest.no_oracle && checker_; }
  std::optional<std::string> objection(const Case& input, const std::string& answer) {
    return check_alone(*checker_, input.text(), answer);
  }

  // Nothing if it does not cover the case.
  std::optional<std::string> answer(const Case& input) const {
    return covers(input) ? std::optional(ask(input, Start::Fresh).answer) : std::nullopt;
  }

  // Makes a pass that is not as good as `expected` a wrong answer, with the reason.
  // `slack` multiplies the tolerance.
  void grade(const Case& input, const Observation& expected, Observation& actual, double slack = 1);

  // Holds the reference to the oracle's answer, on one case in a few. Throws a HarnessError if they
  // differ.
  void audit(const Case& input, const Observation& own);

  // On the first few cases, sees whether the checker rejects junk and an empty answer. `expected`
  // is null if there is no oracle.
  void test_checker(const Case& input, const std::string* expected);
  // A warning if it has always accepted one of them, or "".
  std::string doubt_of_checker() const;

  // Whether a method returned nothing, and the text is its first argument, as a statement shows it.
  bool is_first_argument(const Observation& seen, const std::string& text) const;

  // How to make it accept a wrong answer that differs only in order, case or precision, or "".
  std::string lenience_for(const std::string& expected, const std::string& actual) const;

  // Null if the problem has none.
  Helper* checker() { return checker_ ? &*checker_ : nullptr; }

  // Whether a saved answer is as good as its own.
  bool agrees(const Case& input, const Observation& own, const std::string& stored);

  // Throws a HarnessError if the checker rejects its answer, or if it gives another when asked
  // again.
  void examine(const Case& input, const Observation& own);

 private:
  struct Trusted {
    std::string title;
    std::shared_ptr<Runnable> runnable = {};
  };

  struct CheckerTests {
    std::atomic<int> cases;
    std::array<std::atomic<bool>, 2> has_rejected;
  };

  std::optional<std::string> fault_in_text(const Observation& expected, Observation& actual,
                                           double slack) const;
  bool is_within(const Case& input) const {
    return !find_violation(problem_.format(), where_, input.input());
  }
  const Trusted& trusted_for(const Case& input) const {
    return reference_.runnable && !(own_.runnable && is_within(input)) ? reference_ : own_;
  }
  Observation ask(const Trusted& trusted, const Case& input, Start start) const;

  const LoadedProblem& problem_;
  AnswerRules answer_rules_;
  Rules where_;

  bool is_method_ = false;
  int examined_ = 0;
  Trusted own_;
  Trusted reference_;
  std::optional<Helper> checker_;
  Shared<CheckerTests> checker_tests_;
};

// order.cpp. Sorts the items of both. A method's are those of its list, and a program's are its
// lines.
void put_in_order(Order order, const AnswerRules& rules, Observation& expected,
                  Observation& actual);

}  // namespace crosscheck
