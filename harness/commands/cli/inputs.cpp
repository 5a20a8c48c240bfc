// The commands that read inputs without judging a solver.
#include <fmt/format.h>
#include <unistd.h>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

std::string answer_of(Setup& setup, const Case& input) {
  if (!setup.settings.names_solvers()) return setup.judges.oracle().ask(input, Start::Fresh).answer;
  const Solver solver = setup.solvers.all(false, false)[0];
  if (!solver.error.empty()) throw UserError(solver.error);
  if (const auto violation =
          find_violation(setup.problem.format(), solver.domain_rules, input.input())) {
    throw UserError(fmt::format(
        "{} refuses this input, which is outside its domain: {}; --ignore-domain tries it anyway",
        solver.name, describe(setup.problem.format(), input.input(), *violation)));
  }
  Limits limits = solver.limits;
  limits.output = kMaxFileBytes;
  Observation seen = solver.runnable->run(input, limits, Start::Fresh);
  if (seen.verdict == Verdict::Passed) return std::move(seen.answer);
  if (const std::string advice = solver.runnable->diagnose(input, limits, seen); !advice.empty())
    throw UserError(advice);
  throw Error(kSolverFailed,
              fmt::format("{}: {}: {}", solver.name, name_of(seen.verdict), seen.detail));
}

}  // namespace

ExitStatus solve(const Options& options, const Problems& problems) {
  if (options.files.size() > 1 || options.solvers.size() + options.commands.size() > 1)
    throw UserError("solve takes one input file, and one --solver at most");
  Setup setup(problems[0], options);
  const std::string answer =
      answer_of(setup, setup.read(options.files.empty() ? "-" : options.files[0]));
  if (options.json) {
    emit(json_text({{"answer", answer}}));
  } else if (isatty(STDOUT_FILENO) != 0 || under_github_actions()) {
    say(printable(answer));
  } else {
    emit(answer);
  }
  return kAgreed;
}

ExitStatus validate(const Options& options, const Problems& problems) {
  Setup setup(problems[0], options);
  ExitStatus status = kAgreed;
  Json results = Json::array();
  for (const std::string& file : options.files) {
    check_interrupt();
    std::string complaint;
    try {
      setup.read(file);
    } catch (const UserError& error) {
      complaint = error.what();
      status = std::max(
          status, dynamic_cast<const InvalidInput*>(&error) != nullptr ? kSolverFailed : kBadCall);
    }
    results.push_back({{"file", file},
                       {"valid", complaint.empty()},
                       {"error", complaint.empty() ? Json() : Json(complaint)}});
    if (!options.json) complaint.empty() ? say(printable(file) + ": valid\n") : warn(complaint);
  }
  if (options.json) emit(json_text({{"results", results}}));
  return status;
}

}  // namespace crosscheck
