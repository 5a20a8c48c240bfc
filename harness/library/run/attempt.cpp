#include "harness/library/run/attempt.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/time.h>
#include <unistd.h>
#include <iostream>

#include "crosscheck/detail/answers.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/library/run/case_export.hpp"
#include "harness/library/run/sanitizers.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kSanitizerReported = "a sanitizer reported an error";
constexpr const char* kExitedEarly = "it called exit() before the property ended";
constexpr double kLeakSeconds = 0.5;  // A shorter limit has no room for looking.
constexpr double kHangSampleSeconds = 1;
constexpr std::size_t kPrintedLines = 20;

// The case that this process is running.
struct Running {
  const Subject& subject;
  const Drawer& drawer;
  const char* part = "";
  bool threw = false;
  bool oracle_threw = false;
  std::vector<std::size_t> declined = {};
  std::optional<DirectCall> watched = {};
};

Running* running = nullptr;
DeathReport death_report;
const FatalWatch* in_process_watch = nullptr;
int events = -1;  // In a fork, where it tells of each step, as it may not live to tell of them all.

struct Event {
  Outcome outcome;
  bool last = false;
  static void fields(auto& self, auto visit) { visit(self.outcome, self.last); }
};

void send(Outcome outcome, bool last) {
  write_all(events, pack(pack(Event{std::move(outcome), last})));
}

// In a fork: SIGPROF ends it after this much more CPU time, or never for 0.
void limit_part(double seconds) {
  const auto micros = static_cast<std::int64_t>(seconds * 1e6);
  const itimerval when{{}, {micros / 1'000'000, micros % 1'000'000}};
  std::signal(SIGPROF, SIG_DFL);
  setitimer(ITIMER_PROF, &when, nullptr);
}

// The oracle and each variant have the whole time limit.
void restart_clock() {
  if (events >= 0 && !running->subject.active.empty()) limit_part(running->subject.limits.seconds);
  if (DirectCall::allowed() && events < 0) running->watched.emplace(running->subject.limits, 0);
  if (in_process_watch != nullptr && !asked_in_process())
    in_process_watch->set_deadline(running->subject.limits.seconds);
}

void begin_part(const std::string& name) {
  running->part = name.c_str();
  restart_clock();
  if (events >= 0) send({.verdict = Verdict::NotRun, .running = name}, false);
}

std::string exception_text() {
  running->threw = true;
  return "uncaught " + detail::current_thrown().text;
}

Outcome run_case(const Subject& subject, Drawer& drawer) {
  using Type = detail::Checked::Type;
  Running now{subject, drawer};
  Running* const outer = std::exchange(running, &now);
  if (subject.framework != nullptr && subject.framework->has_death_tests())
    export_case(subject.folder, drawer.plan, subject.active);
  restart_clock();
  detail::Assertions heard;
  detail::Checked checked{};
  const auto traced = [&] {
    drawer.set_tracing(true);
    subject.property->check();
  };
  const auto check = [&] {
    checked = detail::check_case(std::ref(traced), drawer, exception_text);
    drawer.set_tracing(false);
  };
  subject.framework == nullptr ? check() : subject.framework->watch(std::ref(check), heard);
  running = outer;

  Outcome outcome{.draw_count = drawer.count(),
                  .oracle_threw = now.oracle_threw,
                  .declined = std::move(now.declined),
                  .tags = std::move(checked.tags)};
  const bool reported = sanitizer_has_reported() || drawer.sanitizer_reported;
  if (!drawer.stale.empty()) return {Verdict::CannotRun, drawer.stale};
  if (reported)
    return {.verdict = Verdict::Crash,
            .message = kSanitizerReported,
            .running = now.part,
            .draw_count = drawer.count()};
  if (heard.failures.empty() && checked.type != Type::Fails) {
    if (heard.skip) return {Verdict::NotRun, *heard.skip};
    if (checked.type == Type::Discarded) return {Verdict::Discarded, std::move(checked.message)};
    return outcome;
  }
  // A framework's REQUIRE ends the case with an exception of its own, which adds nothing.
  const bool own_words = checked.type == Type::Fails && !(now.threw && !heard.failures.empty());
  const std::size_t log =
      own_words ? 0 : std::min(checked.message.find("Log:\n"), checked.message.size());
  outcome.verdict = now.threw && heard.failures.empty() ? Verdict::Crash : Verdict::WrongAnswer;
  outcome.message = heard.failures + checked.message.substr(log);
  outcome.running = now.part;
  return outcome;
}

// It describes each draw as it is made, since a crash leaves no second chance.
Outcome run_unprotected(const Subject& subject, Drawer& drawer) {
  std::vector<Draw> draws;
  drawer.keeps_trees = drawer.identifies = true;
  drawer.tell = [&, tell = drawer.tell](const Draw& draw) {
    draws.push_back(draw);
    if (tell) tell(draw);
  };
  const FatalWatch watch([&](int signal, const Frames& frames) {
    const Exit exit{.signal = signal, .overrun = signal == SIGXCPU ? Overrun::Idle : Overrun::None};
    death_report(drawer.recorded(), {signal == SIGXCPU ? Verdict::Timeout : Verdict::Crash,
                                     signal == 0 ? "it called exit(), or a sanitizer ended it"
                                                 : describe(exit, subject.limits),
                                     running == nullptr ? "" : running->part, draws, "", frames});
  });
  in_process_watch = &watch;
  Outcome outcome = run_case(subject, drawer);
  in_process_watch = nullptr;
  outcome.draws = std::move(draws);
  return outcome;
}

void run_and_tell(const Subject& subject, Drawer& drawer, bool traced) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  drawer.tell = [](const Draw& draw) {
    send({.verdict = Verdict::NotRun, .draws = {draw}}, false);
  };
  std::optional<FatalWatch> watch;
  if (traced) {
    watch.emplace([](int, const Frames& frames) {
      send({.verdict = Verdict::NotRun, .frames = frames}, false);
    });
    watch->set_deadline(std::min(subject.limits.seconds / 2, kHangSampleSeconds));
  }
  const bool looks_for_leaks = !traced && subject.limits.seconds > kLeakSeconds && !has_leaked();
  Outcome outcome = run_case(subject, drawer);
  limit_part(0);
  if (looks_for_leaks && !outcome.failed() && has_leaked())
    outcome = {Verdict::Crash, "it leaked memory", outcome.running};
  std::fflush(nullptr);
  send(outcome, true);
}

Outcome outcome_in(std::string_view bytes) {
  Outcome outcome{Verdict::Crash, kExitedEarly};
  while (bytes.size() > sizeof(std::size_t) &&
         bytes.size() - sizeof(std::size_t) >= unpack<std::size_t>(bytes)) {
    std::string one;
    unpack_one(bytes, one);
    Event event = unpack<Event>(one);
    std::ranges::move(event.outcome.draws, std::back_inserter(outcome.draws));
    if (!event.outcome.running.empty()) outcome.running = event.outcome.running;
    if (!event.outcome.frames.empty()) outcome.frames = event.outcome.frames;
    if (!event.last) continue;
    outcome.verdict = event.outcome.verdict;
    outcome.message = event.outcome.message;
    outcome.oracle_threw = event.outcome.oracle_threw;
    outcome.declined = event.outcome.declined;
  }
  outcome.draw_count = outcome.draws.size();
  return outcome;
}

std::string last_lines(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(trim(text));
  if (lines.size() <= kPrintedLines) return std::string(trim(text));
  return fmt::format("({} left out)\n{}", counted(lines.size() - kPrintedLines, "line"),
                     join({lines.end() - kPrintedLines, lines.end()}, "\n"));
}

Outcome run_in_fork(const Subject& subject, Drawer& drawer, bool traced) {
  const Streams streams;
  const auto run = [&] {
    events = streams.out.write.get();
    become_worker(subject);
    run_and_tell(subject, drawer, traced);
  };
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const int errors = streams.err.write.get();
  Limits roomy = subject.limits;
  roomy.output = kMaxFileBytes;
  roomy.seconds *= static_cast<double>(1 + std::ranges::count(subject.active, true));
  std::cout.flush();
  Exit exit = supervise(Child::fork(run, {nothing.get(), errors, errors}), streams, roomy);
  if (exit.signal == SIGPROF) exit.overrun = Overrun::Time;

  Outcome outcome = outcome_in(exit.out);
  const bool reported = has_sanitizer_report(exit.err);
  if (!exit.clean() || (reported && outcome.verdict != Verdict::CannotRun)) {
    outcome.verdict = exit.clean() ? Verdict::Crash : verdict_of(exit);
    outcome.message = reported && exit.overrun == Overrun::None ? kSanitizerReported
                                                                : describe(exit, subject.limits);
  }
  if (outcome.verdict == Verdict::Crash && !reported) outcome.signal = exit.signal;
  const auto [printed, report] = split_at_report(exit.err);
  if (outcome.verdict == Verdict::Crash && !report.empty()) outcome.message += "\n" + report;
  outcome.printed = last_lines(printed);
  return outcome;
}

}  // namespace

Subject Subject::only(std::size_t variant) const {
  Subject narrower = *this;
  for (std::size_t i = 0; i < active.size(); ++i) narrower.active[i] = i == variant;
  return narrower;
}

std::string Outcome::kind() const {
  const std::string_view first = std::string_view(message).substr(0, message.find('\n'));
  const bool placed =
      verdict == Verdict::Crash || (verdict == Verdict::WrongAnswer && first.ends_with(':'));
  return fmt::format("{} {} {}", name_of(verdict), running, placed ? first : "");
}

void become_worker(const Subject& subject) {
  start_exporting();
  if (!stays_in_process() && subject.framework != nullptr &&
      subject.framework->handles_fatal_signals())
    reset_fatal_signals();
}

Outcome attempt_here(const Subject& subject, Drawer& drawer) {
  return stays_in_process() && death_report && in_process_watch == nullptr
             ? run_unprotected(subject, drawer)
             : run_case(subject, drawer);
}

Outcome attempt_fresh(const Subject& subject, Drawer& drawer) {
  drawer.keeps_trees = true;
  return stays_in_process() ? attempt_here(subject, drawer) : run_in_fork(subject, drawer, false);
}

Outcome attempt_fresh(const Subject& subject, const DrawnCase& plan) {
  Recorder recorder;
  Drawer drawer(plan, subject.arguments, start_case(plan, &recorder));
  drawer.identifies = true;
  return attempt_fresh(subject, drawer);
}

Frames frames_of_failure(const Subject& subject, const DrawnCase& plan) {
  if (stays_in_process()) return {};
  Recorder recorder;
  Drawer drawer(plan, subject.arguments, start_case(plan, &recorder));
  drawer.keeps_trees = true;
  return run_in_fork(subject, drawer, true).frames;
}

void set_death_report(DeathReport given) { death_report = std::move(given); }

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

bool records_commands() { return running != nullptr && running->drawer.keeps_trees; }

// Stock RapidCheck runs the property too, when it is asked to reproduce a case.
void begin_oracle() {
  if (running != nullptr) begin_part(running->subject.property->oracle);
}

bool begin_variant(std::size_t index) {
  if (running == nullptr) return true;
  if (running->subject.active[index]) begin_part(running->subject.property->variants[index]);
  return running->subject.active[index];
}

void note_declined(std::size_t variant) {
  if (running != nullptr) running->declined.push_back(variant);
}

void note_oracle_threw() {
  if (running != nullptr) running->oracle_threw = true;
}

}  // namespace crosscheck::detail
