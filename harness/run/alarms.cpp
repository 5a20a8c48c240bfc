#include "harness/run/alarms.hpp"

#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFrames = 6;
constexpr std::size_t kWidth = 400;

constexpr std::string_view kPanic = " panicked at ";

bool is_own_frame(std::string_view line) {
  return trim(line).starts_with('#') &&
         !has_any(line, {"libc.so", "libstdc++.so", "__libc_", "__GI_", "_start ", "pthread_kill",
                         "/.crosscheck/"});
}

// Sanitizers enlarge frames and blocks, so running out of room under them shows nothing.
bool wants_room(const Alarm& alarm) {
  return has_any(alarm.text,
                 {"stack-overflow", "out of memory", "failed to allocate", "ReserveShadowMemory"});
}

class Excusing : public Runnable {
 public:
  Excusing(std::shared_ptr<Runnable> build, std::shared_ptr<const Excused> places)
      : build_(std::move(build)), places_(std::move(places)) {}

  Observation run(const Case& input, const Limits& limits, Start start) override {
    Observation seen = build_->run(input, limits, start);
    if (seen.verdict != Verdict::Crash) return seen;
    std::vector<Alarm> alarms = alarms_of_crash(seen.detail);
    std::erase_if(alarms, [&](const Alarm& alarm) {
      return places_->contains(alarm.place) || wants_room(alarm);
    });
    seen.detail = text_of(alarms);
    if (alarms.empty()) seen.verdict = Verdict::Passed;
    return seen;
  }

  Limits allowance(Limits limits) const override { return build_->allowance(limits); }

 private:
  std::shared_ptr<Runnable> build_;
  std::shared_ptr<const Excused> places_;
};

}  // namespace

std::vector<Alarm> alarms_in(std::string_view errors) {
  std::vector<Alarm> alarms;
  std::size_t frames = 0;
  bool fatal = false;  // All that follows belongs to such an alarm.
  for (const std::string_view line : split_lines(errors)) {
    const std::size_t end = line.find(kAlarmMark);
    if (!fatal && has_any(line, {kAlarmMark, "ERROR: AddressSanitizer", ": Assertion '"})) {
      fatal = end == std::string_view::npos;
      alarms.push_back(
          {std::string(line.substr(0, fatal ? 0 : end)), std::string(line.substr(0, kWidth))});
      frames = 0;
    } else if (!alarms.empty() && is_own_frame(line) && ++frames <= kFrames) {
      Alarm& alarm = alarms.back();
      alarm.text.append("\n").append(line.substr(0, kWidth));
      if (alarm.place.empty() && !has_any(line, {" /usr/", " ../"}))
        alarm.place = line.substr(line.rfind(' ') + 1);
    } else if (frames > 0 && !trim(line).starts_with('#')) {
      frames = kFrames;  // A further stack says where the memory came from.
    }
  }
  return alarms;
}

std::string text_of(const std::vector<Alarm>& alarms) {
  std::vector<std::string> texts;
  texts.reserve(alarms.size());
  for (const Alarm& alarm : alarms) texts.push_back(alarm.text);
  return join(texts, "\n");
}

std::vector<Alarm> alarms_of_crash(const std::string& detail) {
  std::vector<Alarm> alarms = alarms_in(detail);
  if (!alarms.empty()) return alarms;
  const std::size_t panic = detail.find(kPanic);
  const std::size_t start = panic == std::string::npos ? 0 : panic + kPanic.size();
  return {{detail.substr(start, detail.find('\n', start) - start), detail}};
}

std::shared_ptr<Runnable> excusing(std::shared_ptr<Runnable> build,
                                   std::shared_ptr<const Excused> places) {
  return std::make_shared<Excusing>(std::move(build), std::move(places));
}

}  // namespace crosscheck
