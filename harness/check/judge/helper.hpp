// A problem's checker, validator or interactor: a program that speaks through its exit status.
#pragma once

#include <deque>

#include "harness/core/support/error.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/observation.hpp"
#include "harness/programs/run/tool.hpp"

namespace crosscheck {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;
constexpr Limits kHelperLimits{60, 2048};

// A helper has broken down, or a checker rejects the oracle's own answer.
struct HelperError : HarnessError {
  using HarnessError::HarnessError;
};

class Helper {
 public:
  Helper(const LoadedProblem& problem, const char* its_role, const ToolName& file, Convention style,
         const BuildOptions& options, bool cold);

  const char* const role;
  const std::string name;
  const Convention convention;
  const std::optional<double> full_marks;  // If a package says what they are.

  int accepting_status() const { return convention == Convention::Kattis ? kKattisAccepts : 0; }
  const fs::path& empty_folder() { return tool_.empty_folder(); }
  // The arguments that go with its name come after those given here.
  Command command(Words arguments, const fs::path& folder) const;
  // Any status but the `usual` one may blame a solver, so a runner that keeps state is not taken at
  // its word for that.
  Exit run(Words arguments, std::string_view input, std::optional<int> usual = {});

  Diagnostics diagnostics(const Exit& exit) const { return read_diagnostics(exit, tool_.built()); }

  // Throws a HelperError that blames the helper.
  [[noreturn]] void fail(Exit exit, const std::string& input, const std::string& hint = "") const;

 private:
  Words arguments_;
  Tool tool_;
};

// checker.cpp: the checker's objection to an answer, or nothing if it gives full marks.
std::optional<std::string> check_answer(Helper& checker, const std::string& input,
                                        const std::string& expected, const std::string& actual,
                                        std::optional<double>* marks = nullptr);

// The same with no expected answer. The checker gets the one answer in both places.
std::optional<std::string> check_alone(Helper& checker, const std::string& input,
                                       const std::string& answer);

// The same from an interactor that has ended, after a run in this folder.
std::optional<std::string> check_dialogue(Helper& interactor, const Exit& exit,
                                          const fs::path& folder, const std::string& input,
                                          std::optional<double>* marks);
// False if the way that it ended is enough to tell that it objects.
bool may_accept(const Helper& interactor, const Exit& exit);

// validator.cpp: the first objection of a validator to an input, or nothing if all accept it.
// One that dies has rejected it, if the input `is_doubted` .
std::optional<std::string> check_input(std::deque<Helper>& validators, const std::string& input,
                                       bool is_doubted);

}  // namespace crosscheck
