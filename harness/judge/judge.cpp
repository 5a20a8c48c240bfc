#include "harness/judge/judge.hpp"

#include <fmt/format.h>

#include "harness/judge/property.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// An oracle may be slow, so its limits only stop one that will never finish.
Limits oracle_limits(const Task& task) {
  const Profile& profile = task.manifest.profiles[0];
  return {std::max(20.0, 10 * profile.time_limit), std::max(2048.0, 2 * profile.memory_limit),
          kMaxFileBytes};
}

}  // namespace

fs::path path_in(const Task& task, const Snippet& name) {
  fs::path path = (task.folder / name.text).lexically_normal();
  if (!is_file(path))
    fail_at(name, 0, "there is no file " + path.string(), "paths are relative to problem.toml");
  return path;
}

Judge::Judge(const Task& task, const BuildOptions& build, bool cold, bool exact)
    : task_(task),
      comparison_{exact, task.manifest.answer_separators, task.manifest.float_tolerance},
      reach_(parse_rules(task.format(), task.manifest.oracle_where,
                         task.manifest.profiles[0].spec.rules())) {
  const Manifest& manifest = task.manifest;
  const BuildOptions plain{build.languages};
  if (task.code.oracle) {
    oracle_ =
        function_solver([&task](const Case& input) { return task.code.oracle(input.typed()); });
    oracle_name_ = "of " + task.name();
  } else if (!manifest.oracle.text.empty()) {
    oracle_name_ = path_in(task, manifest.oracle);
    oracle_ = program_solver(
        task.format(), oracle_name_,
        build_file(oracle_name_, plain, manifest.method ? &*manifest.method : nullptr), {cold});
  }
  if (!manifest.checker.text.empty())
    checker_.emplace(manifest.checker.text,
                     build_file(path_in(task, manifest.checker), plain, nullptr),
                     manifest.checker_style);
  if (!manifest.validator.text.empty())
    validator_.emplace(manifest.validator.text,
                       build_file(path_in(task, manifest.validator), plain, nullptr),
                       manifest.validator_style);
}

std::optional<std::string> Judge::objection(const Case& input) {
  return validator_ ? validator_->check_input(input.text()) : std::nullopt;
}

Expected Judge::expect(const Case& input, Start start) {
  return in_reach(input.input()) ? ask_oracle(input, start) : Expected{};
}

Expected Judge::ask_oracle(const Case& input, Start start) {
  if (!oracle_)
    throw UserError(
        task_.name() +
        " has no oracle; name a brute force in problem.toml, as in oracle = \"brute.py\"");
  Limits limits = oracle_limits(task_);
  if (!oracle_->is_program()) limits.seconds = oracle_->allowance(limits).seconds;
  Outcome outcome = oracle_->run(input, limits, start);
  if (outcome.kind == Kind::Passed) return {std::move(outcome.output), outcome.warm};
  const char* hint =
      outcome.kind == Kind::Crash
          ? ""
          : "\nif this is beyond a brute force, limit it with oracle_where in problem.toml";
  throw HarnessError(fmt::format("the oracle {} failed: {}{}\non this input:\n{}", oracle_name_,
                                 outcome.detail, hint, abridge(input.text(), 20)));
}

std::optional<std::string> Judge::fault_in(const Case& input, const std::string& expected,
                                           const std::string& actual) {
  if (checker_) return checker_->check_answer(input.text(), expected, actual);
  return comparison_.same(expected, actual) ? std::nullopt : std::optional<std::string>("");
}

Outcome Judge::attempt(const Subject& subject, const Case& input, const Expected& expected,
                       Start start, double time_share) {
  Limits limits = subject.limits;
  limits.seconds *= time_share;
  if (expected.text) limits.output += 2 * expected.text->size();
  Outcome outcome = subject.solver->run(input, limits, start);
  if (outcome.kind != Kind::Passed) return outcome;
  if (!subject.property.empty()) {
    if (outcome.output != kHolds) outcome.kind = Kind::WrongAnswer;
  } else if (auto fault =
                 expected.text ? fault_in(input, *expected.text, outcome.output) : std::nullopt) {
    outcome.kind = Kind::WrongAnswer;
    outcome.detail = std::move(*fault);
  }
  return outcome;
}

Outcome Judge::confirm(const Subject& subject, const Case& input, Expected& expected,
                       Outcome failure) {
  const bool doubtful = failure.warm || expected.warm;
  if (expected.warm) expected = ask_oracle(input, Start::Fresh);
  if (doubtful) failure = attempt(subject, input, expected, Start::Fresh);
  if (failure.kind == Kind::Passed) return failure;
  Outcome again = attempt(subject, input, expected, Start::Fresh);
  if (again.kind == Kind::Passed) {
    return {Kind::Flaky, std::move(failure.output),
            fmt::format("{} once, then right on the same input{}{}", name_of(failure.kind),
                        failure.detail.empty() ? "" : "\n", failure.detail)};
  }
  subject.solver->diagnose(input, subject.limits, again);
  if (again.kind == Kind::WrongAnswer && checker_ && expected.text) {
    if (const auto fault = fault_in(input, *expected.text, *expected.text)) {
      throw HarnessError(fmt::format("the oracle's own answer is rejected: {}\non this input:\n{}",
                                     *fault, abridge(input.text(), 20)));
    }
  }
  return again;
}

}  // namespace crosscheck
