#include "harness/library/search/growth.hpp"

#include <numeric>
#include <set>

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

// At twice the size, a scaled size is doubled, and one that gen::resize has set stays as it is.
bool has_outgrown_scale(const Subject& subject, const DrawnCase& plan) {
  constexpr int kMostRetries = 100;  // With each, gen::suchThat adds one to the size.
  const auto sizes_in = [oracle = tightened(subject.only(kWhole))](const DrawnCase& one) {
    std::set<int> sizes;
    for (const Draw& draw : attempt_fresh(oracle, one).draws)
      sizes.insert(draw.sizes.begin(), draw.sizes.end());
    return sizes;
  };
  std::set<int> own = sizes_in(plan);
  std::erase_if(own,
                [&](int size) { return size >= plan.size && size <= plan.size + kMostRetries; });
  if (own.empty()) return false;
  DrawnCase twice = plan;
  resize(twice.choices, twice.size *= 2);
  const std::set<int> doubled = sizes_in(twice);
  return std::ranges::any_of(own, [&](int size) {
    return !doubled.contains(size) &&
           (doubled.contains(2 * size) || doubled.contains(2 * size + 1));
  });
}

bool is_upset_by_probes(const Subject& subject, DrawnCase plan) {
  // A drawer that identifies its generators would run them once more too.
  const auto fails_at = [&](int size) {
    plan.size = size;
    Recorder recorder;
    Drawer drawer(plan, subject.arguments, start_case(plan, &recorder));
    return attempt_fresh(subject, drawer).failed();
  };
  const int large = plan.size;
  resize(plan.choices, plan.usual_size);
  plan.only_probes = true;
  return fails_at(large) && !fails_at(plan.usual_size);
}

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
