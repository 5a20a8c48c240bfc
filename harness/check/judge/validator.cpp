// Asks an input validator, in the testlib or the Kattis convention.
#include <fmt/format.h>

#include <csignal>

#include "harness/check/judge/helper.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::optional<std::string> objection_of(Helper& validator, const std::string& input,
                                        bool is_doubted) {
  validator.empty_folder();
  const Exit exit = validator.run({}, input);
  const Diagnostics errors = validator.diagnostics(exit);
  if ((exit.clean() && !errors.shows(Sign::FailedAssertion) &&
       validator.convention != Convention::Kattis) ||
      (exit.overrun == Overrun::None && exit.status == kKattisAccepts &&
       validator.convention != Convention::Testlib))
    return std::nullopt;
  // A failed assertion aborts. A shell gives 126 or 127 for a command that it cannot run, and 128
  // plus the signal for one that crashed.
  const bool crashed = (exit.signal != 0 && exit.signal != SIGABRT) || exit.status == 126 ||
                       exit.status == 127 || exit.status == 128 + SIGSEGV ||
                       exit.status == 128 + SIGFPE;
  if (!is_doubted && (exit.overrun != Overrun::None || crashed || errors.is_mistake()))
    validator.fail(exit, input);
  const std::string said(trim(errors.gist + "\n" + exit.out));
  return fmt::format(
      "the validator {} rejects it{}", validator.name,
      (exit.clean() && validator.convention == Convention::Kattis ? ", as only status 42 accepts"
                                                                  : "") +
          (said.empty() ? "" : ": " + abridge(said, 10)));
}

}  // namespace

std::optional<std::string> check_input(std::deque<Helper>& validators, const std::string& input,
                                       bool is_doubted) {
  for (Helper& validator : validators) {
    if (auto objection = objection_of(validator, input, is_doubted)) return objection;
  }
  return std::nullopt;
}

}  // namespace crosscheck
