#include "harness/programs/run/sanitizer_reports.hpp"

#include "harness/core/os/shared.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kReportFrames = 6;
constexpr std::size_t kReportWidth = 400;
constexpr std::size_t kSmallInput = 100;
constexpr int kMostTimeouts = 8;

constexpr std::string_view kPanic = " panicked at ";

bool is_own_frame(std::string_view line) {
  return trim(line).starts_with('#') &&
         !has_any(line, {"libc.so", "libstdc++.so", "__libc_", "__GI_", "_start ", "pthread_kill",
                         "/.crosscheck/"});
}

// Sanitizers enlarge frames and blocks, so running out of room under them shows nothing.
bool wants_room(const SanitizerReport& report) {
  return has_any(report.text, {"stack-overflow", "out of memory", "failed to allocate"});
}

class IgnoringReports : public Runnable {
 public:
  IgnoringReports(std::shared_ptr<Runnable> build, std::shared_ptr<const IgnoredPlaces> places)
      : build_(std::move(build)), places_(std::move(places)) {}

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
    std::vector<SanitizerReport> reports = reports_of_crash(seen.detail);
    std::erase_if(reports, [&](const SanitizerReport& report) {
      return places_->contains(report.place) || wants_room(report);
    });
    seen.detail = text_of(reports);
    if (reports.empty()) seen.verdict = Verdict::Passed;
    return seen;
  }

  Limits allowance(Limits limits) const override { return build_->allowance(limits); }

 private:
  std::shared_ptr<Runnable> build_;
  std::shared_ptr<const IgnoredPlaces> places_;
  Shared<std::atomic<int>> timeouts_;
  Shared<std::atomic<bool>> has_ended_;
};

}  // namespace

std::vector<SanitizerReport> reports_in(std::string_view errors) {
  std::vector<SanitizerReport> reports;
  std::size_t frames = 0;
  bool fatal = false;  // All that follows belongs to such a report.
  for (const std::string_view line : split_lines(errors)) {
    const std::size_t end = line.find(kReportMark);
    if (!fatal && has_any(line, {kReportMark, "ERROR: AddressSanitizer", ": Assertion '"})) {
      fatal = end == std::string_view::npos;
      reports.push_back({std::string(line.substr(0, fatal ? 0 : end)),
                         std::string(line.substr(0, kReportWidth))});
      frames = 0;
    } else if (!reports.empty() && is_own_frame(line) && ++frames <= kReportFrames) {
      SanitizerReport& report = reports.back();
      report.text.append("\n").append(line.substr(0, kReportWidth));
      if (report.place.empty() && !has_any(line, {" /usr/", " ../"}))
        report.place = line.substr(line.rfind(' ') + 1);
    } else if (frames > 0 && !trim(line).starts_with('#')) {
      frames = kReportFrames;  // A further stack says where the memory came from.
    }
  }
  return reports;
}

std::string text_of(const std::vector<SanitizerReport>& reports) {
  std::vector<std::string> texts;
  texts.reserve(reports.size());
  for (const SanitizerReport& report : reports) texts.push_back(report.text);
  return join(texts, "\n");
}

std::vector<SanitizerReport> reports_of_crash(const std::string& detail) {
  std::vector<SanitizerReport> reports = reports_in(detail);
  if (!reports.empty()) return reports;
  const std::size_t panic = detail.find(kPanic);
  const std::size_t start = panic == std::string::npos ? 0 : panic + kPanic.size();
  return {{detail.substr(start, detail.find('\n', start) - start), detail}};
}

std::shared_ptr<Runnable> ignoring_reports(std::shared_ptr<Runnable> build,
                                           std::shared_ptr<const IgnoredPlaces> places) {
  return std::make_shared<IgnoringReports>(std::move(build), std::move(places));
}

}  // namespace crosscheck
