#include "harness/programs/run/ignored_reports.hpp"

#include "harness/core/os/shared.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kSmallInput = 100;
constexpr int kMostTimeouts = 8;

class IgnoringReports : public Runnable {
 public:
  IgnoringReports(std::shared_ptr<Runnable> build, std::shared_ptr<const std::set<Cause>> causes)
      : build_(std::move(build)), causes_(std::move(causes)) {}

  Observation run(const Case& input, const Limits& limits, Start start) override {
    Observation seen = build_->run(input, limits, start);
    // It may hang after a report, too. Large inputs may well be too slow for it, so they weigh
    // less.
    if (seen.verdict != Verdict::Timeout && seen.cost.seconds < limits.seconds) {
      has_ended_[0] = true;
    } else {
      timeouts_[0] += volume(input.input()) <= kSmallInput ? kMostTimeouts / 2 : 1;
      if (timeouts_[0] >= (has_ended_[0] ? kMostTimeouts : kMostTimeouts / 2))
        return {Verdict::CannotRun, "", "that build ran out of time"};
    }
    if (seen.verdict != Verdict::Crash) return seen;
    if (std::string why = build_->start_failure(limits); !why.empty())
      return {Verdict::CannotRun, "", std::move(why)};
    if (!seen.diagnostics) seen.diagnostics = {seen.cause()};
    Diagnostics& said = *seen.diagnostics;
    // Checks enlarge frames and blocks, so running out of room under them shows nothing.
    if (said.reports.empty() && (said.shows(Sign::OutOfStack) || causes_->contains(said.cause)))
      seen.verdict = Verdict::Passed;
    if (said.reports.empty()) return seen;
    std::erase_if(said.reports, [&](const SanitizerReport& report) {
      return report.lacks_room || causes_->contains(report.cause);
    });
    said.set_reports(std::move(said.reports));
    seen.detail = said.gist;
    if (said.reports.empty()) seen.verdict = Verdict::Passed;
    return seen;
  }

  Limits allowance(Limits limits) const override { return build_->allowance(limits); }

 private:
  std::shared_ptr<Runnable> build_;
  std::shared_ptr<const std::set<Cause>> causes_;
  Shared<std::atomic<int>> timeouts_;
  Shared<std::atomic<bool>> has_ended_;
};

}  // namespace

std::shared_ptr<Runnable> ignoring_reports(std::shared_ptr<Runnable> build,
                                           std::shared_ptr<const std::set<Cause>> causes) {
  return std::make_shared<IgnoringReports>(std::move(build), std::move(causes));
}

}  // namespace crosscheck
