#include "harness/library/search/growth.hpp"

#include <numeric>

#include "harness/core/support/clock.hpp"

namespace crosscheck::library {
namespace {

constexpr double kTightShareOfTime = 0.01;
constexpr double kLeastTightSeconds = 0.05;
constexpr double kTightShareOfMemory = 1.0 / 16;
constexpr std::uint64_t kSeededCases = 32;

// Without choices, a list cannot be cut to a size. It gets any length up to that, so several are
// tried.
std::optional<DrawnCase> breaking_at(int size, const Subject& tight, DrawnCase plan) {
  plan.size = size;
  if (!plan.choices.empty()) resize(plan.choices, size);
  const double end = now() + 2 * tight.limits.seconds;
  for (std::uint64_t left = plan.choices.empty() ? kSeededCases : 1; left > 0 && now() < end;
       --left, ++plan.number) {
    if (attempt_fresh(tight, plan).broke_a_limit()) return plan;
  }
  return std::nullopt;
}

}  // namespace

Subject tightened(Subject subject) {
  Limits& limits = subject.limits;
  limits.seconds = std::min(limits.seconds / 4,
                            std::max(limits.seconds * kTightShareOfTime, kLeastTightSeconds));
  limits.megabytes *= kTightShareOfMemory;
  return subject;
}

bool is_merely_large(const Subject& subject, DrawnCase& plan) {
  const Subject tight = tightened(subject);
  const DrawnCase first = plan;
  for (int keeps = 0; plan.size - keeps > 1;) {
    const int size = std::midpoint(keeps, plan.size);
    if (std::optional<DrawnCase> smaller = breaking_at(size, tight, first))
      plan = std::move(*smaller);
    else
      keeps = size;
  }
  // One that is now quick had hung by chance.
  const Outcome whole = attempt_fresh(subject, plan);
  return !whole.failed() &&
         (whole.seconds > tight.limits.seconds / 2 || whole.megabytes > tight.limits.megabytes / 2);
}

}  // namespace crosscheck::library
