// How one run of a solver or a property ended.
#pragma once

#include <array>
#include <cstdint>

#include "harness/core/support/text.hpp"

namespace crosscheck {

enum class Verdict : std::uint8_t {
  Passed,
  Unchecked,      // It kept its limits, but nothing could judge its answer.
  Agreed,         // Likewise, but the other solvers gave the same one.
  Discarded,      // A property's precondition does not hold.
  Rejected,       // By the problem's validator.
  OutsideDomain,  // Of this solver.
  NotRun,
  CannotRun,  // It lacks a library, or an option says how it must be run. Not a fault of its own.
  WrongAnswer,
  Crash,
  Timeout,
  Memory,
  OutputLimit,
  Flaky,
  Disagreement,  // With other solvers, where nothing says which is right.
};

constexpr std::array kVerdictNames{"passed",       "unchecked",      "agreed",      "discarded",
                                   "rejected",     "outside-domain", "not-run",     "cannot-run",
                                   "wrong-answer", "crash",          "timeout",     "memory",
                                   "output-limit", "flaky",          "disagreement"};
constexpr const char* name_of(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}
inline std::string in_words(Verdict verdict) { return replace_all(name_of(verdict), "-", " "); }

// A set of verdicts, with a bit for each.
using Verdicts = unsigned;
constexpr Verdicts bit(Verdict verdict) { return 1U << static_cast<unsigned>(verdict); }
constexpr bool is_in(Verdict verdict, Verdicts set) { return (bit(verdict) & set) != 0; }

// Failures that cost no more to see again than a pass does.
constexpr Verdicts kQuickFailures = bit(Verdict::WrongAnswer) | bit(Verdict::Crash);
constexpr Verdicts kFailures = kQuickFailures | bit(Verdict::Timeout) | bit(Verdict::Memory) |
                               bit(Verdict::OutputLimit) | bit(Verdict::Flaky) |
                               bit(Verdict::Disagreement);
// A disagreement may turn out to be another solver's fault, so a run goes on after it.
constexpr Verdicts kOwnFailures = kFailures & ~bit(Verdict::Disagreement);
constexpr Verdicts kUnchecked = bit(Verdict::Unchecked) | bit(Verdict::Agreed);
// What a sweep reports at once.
constexpr Verdicts kReported = kFailures | bit(Verdict::CannotRun);
// The solver ran and was held to something, or the case was of no use to any solver.
constexpr Verdicts kJudged = kFailures | bit(Verdict::Passed) | kUnchecked;
constexpr Verdicts kWasted = bit(Verdict::Discarded) | bit(Verdict::Rejected);

}  // namespace crosscheck
