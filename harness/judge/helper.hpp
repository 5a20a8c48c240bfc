// A problem's checker or validator: a program that speaks through its exit status.
#pragma once

#include "harness/problem/problem.hpp"
#include "harness/run/tool.hpp"

namespace crosscheck {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

class Helper {
 public:
  Helper(const LoadedProblem& problem, const char* role, const Snippet& name, Convention convention,
         const BuildOptions& options, bool cold);

  const std::string name;
  const Convention convention;

  const fs::path& empty_folder() { return tool_.empty_folder(); }
  // Any status but the `usual` one may blame a solver, so a runner that keeps state is not taken at
  // its word for that.
  Exit run(const Words& arguments, std::string_view input, std::optional<int> usual = {});

  // Throws a HarnessError that blames the helper.
  [[noreturn]] void fail(Exit exit, const std::string& input, const std::string& hint = "") const;

 private:
  const char* role_;
  Tool tool_;
};

// checker.cpp: the checker's objection to an answer, or nothing if it gives full marks.
std::optional<std::string> check_answer(Helper& checker, const std::string& input,
                                        const std::string& expected, const std::string& actual);

// The same with no expected answer. The checker gets the one answer in both places.
std::optional<std::string> check_alone(Helper& checker, const std::string& input,
                                       const std::string& answer);

// validator.cpp: the validator's objection to an input, or nothing if it accepts.
std::optional<std::string> check_input(Helper& validator, const std::string& input);

}  // namespace crosscheck
