#include "harness/library/frameworks/campaign.hpp"

#include "harness/core/guide/trace.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kOwnTime = "CROSSCHECK_TIME";
constexpr const char* kTotalTime = "CROSSCHECK_TOTAL_TIME";
// "count" in the run that counts, and "done" in any program that the real one starts.
constexpr const char* kCountingStage = "CROSSCHECK_COUNTING";

// Of an even share. One that has stopped reaching new code leaves the rest to the others, and one
// that has not may take up to half of each later one's.
constexpr double kShareWithoutGain = 2.0 / 3;
constexpr double kShareLeftToEach = 0.5;
constexpr double kMostShares = 3;
// Even if those before it have overrun, as a hang does.
constexpr double kLeastShare = 0.25;

struct Tally {
  double start = now();
  std::size_t properties = 0;
  std::size_t taken = 0;
};

Tally& tally() {
  static Tally one = [] {
    Tally counted;
    if (environment(kTotalTime).empty() || !environment(kCountingStage).empty()) return counted;
    try {
      counted.properties = count_marks_of_rerun(std::string(kCountingStage) + "=count",
                                                from_start(""), number_setting(kTotalTime, 0));
    } catch (const Error&) {
      // The first property reads the variable again, and can report what is wrong with it.
    }
    set_environment(kCountingStage, "done");
    return counted;
  }();
  return one;
}
[[maybe_unused]] const Tally& kTallyBeforeMain = tally();

std::optional<TimeShare> take_time_share() {
  if (environment(kTotalTime).empty() || is_portable_build()) return std::nullopt;
  const double total = number_setting(kTotalTime, 0);
  Tally& all = tally();
  const std::size_t count = std::max(all.properties, ++all.taken);
  return share_of(std::max(0.0, total - (now() - all.start)), count - all.taken,
                  total / static_cast<double>(count), in_process_tracing() != nullptr);
}

}  // namespace

bool only_counts_properties() {
  const detail::Framework* framework = watched_framework();
  if (environment(kCountingStage) != "count" ||
      (framework != nullptr && framework->is_death_test_child()))
    return false;
  leave_mark();
  return true;
}

TimeShare share_of(double left, std::size_t later, double even_at_start, bool is_guided) {
  const double even = std::max(left / static_cast<double>(later + 1), kLeastShare * even_at_start);
  if (later == 0 || !is_guided) return {even, even};
  const double left_to_later = static_cast<double>(later) * kShareLeftToEach * even_at_start;
  return {even * kShareWithoutGain, std::clamp(left - left_to_later, even, even * kMostShares)};
}

Campaign take_campaign() {
  const bool has_own_time = !environment(kOwnTime).empty();
  const double most = has_own_time ? number_setting(kOwnTime, 0) : kNever;
  const std::optional<TimeShare> share = take_time_share();
  if (!share && !has_own_time) return {};
  const int jobs = asked_jobs(available_cores());
  if (!share) return {most, jobs};
  return {std::min(share->seconds, most), jobs, std::min(share->most_seconds, most)};
}

}  // namespace crosscheck::library
