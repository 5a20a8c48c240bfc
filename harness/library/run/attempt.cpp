#include "harness/library/run/attempt.hpp"

#include <iostream>

#include "harness/core/isolation/call.hpp"
#include "harness/core/os/open_files.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/library/run/case_export.hpp"
#include "harness/library/values/storage.hpp"

namespace crosscheck::library {
namespace {

constexpr double kLeakSeconds = 0.5;  // A shorter limit has no room for looking.
constexpr double kHangSampleSeconds = 1;
constexpr std::size_t kPrintedLines = 20;
constexpr std::size_t kPrintedWidth = 400;

// The case that this process is running.
struct Running {
  const Subject& subject;
  Drawer& drawer;
  Slate& slate;
  const char* part = "";
  const char* reported_in = nullptr;  // The part that a sanitizer reported on first.
  std::optional<DirectCall> watched = {};
};

Running* running = nullptr;
DeathReport death_report;
FatalWatch* in_process_watch = nullptr;
bool has_time_limit = false;  // That watch has none under a debugger.
// Only in a fork. It tells of each step as it goes, since it may not live to tell of them all.
const SendMessage* send_step = nullptr;

// The oracle and each variant have the whole time limit.
void restart_clock() {
  if (send_step != nullptr && !running->subject.active.empty())
    limit_part(running->subject.limits.seconds);
  if (DirectCall::allowed() && send_step == nullptr)
    running->watched.emplace(running->subject.limits, 0, roughly_now());
  if (in_process_watch != nullptr && has_time_limit)
    in_process_watch->set_time_limit(running->subject.limits.seconds);
}

// A sanitizer may let the case go on, and so into another variant.
void note_any_report(Running& now) {
  if (!now.drawer.report) now.drawer.report = take_sanitizer_report();
  if (now.drawer.report && now.reported_in == nullptr) now.reported_in = now.part;
}

void turn_to(const std::string& name) {
  if (running->part == name.c_str()) return;
  note_any_report(*running);
  running->part = name.c_str();
  if (send_step != nullptr) (*send_step)(pack(Outcome{.running = name}));
}

std::string uncaught_text() {
  const Thrown thrown = current_thrown();
  running->slate.thrown = thrown.cause();
  return "uncaught " + exception_text(thrown);
}

// The first thing that went wrong is the cause.
void describe_failure(const Running& now, const detail::Checked& checked, Outcome& outcome) {
  const detail::Assertions& heard = now.slate.heard;
  const bool was_heard = !heard.failures.empty();
  const CodePlace place =
      was_heard ? CodePlace{heard.first_file, heard.first_line} : read_place(checked.assertion);
  outcome.known_cause = now.slate.thrown && !was_heard
                            ? *now.slate.thrown
                            : Cause{.verdict = Verdict::WrongAnswer, .place = place};
  outcome.verdict = outcome.known_cause->verdict;
  // A framework's REQUIRE ends the case with an exception of its own, which adds nothing.
  const bool says_more =
      checked.type == detail::Checked::Type::Fails && !(now.slate.thrown && was_heard);
  outcome.message = heard.failures + (says_more ? checked.message_and_log() : checked.log);
  outcome.running = now.part;
}

void add_verdict(const Running& now, detail::Checked checked) {
  using Type = detail::Checked::Type;
  Outcome& outcome = now.slate.outcome;
  outcome.tags = std::move(checked.tags);
  const detail::Assertions& heard = now.slate.heard;
  const Drawer& drawer = now.drawer;
  // Catch2's SKIP ends its case with an exception.
  const bool has_failed =
      !heard.failures.empty() || (checked.type == Type::Fails && !(heard.skip && now.slate.thrown));
  if (!heard.refusal.empty())
    outcome = {Verdict::Rejected, heard.refusal};
  else if (!drawer.stale.empty())
    outcome = {Verdict::CannotRun, drawer.stale};
  else if (drawer.report)
    outcome = {.verdict = Verdict::Crash,
               .message = describe(*drawer.report),
               .running = now.reported_in,
               .known_cause = drawer.report->cause,
               .draw_count = drawer.count()};
  else if (has_failed)
    describe_failure(now, checked, outcome);
  else if (heard.skip)
    outcome = {Verdict::NotRun, *heard.skip};
  else if (checked.type == Type::Discarded)
    outcome = {Verdict::Discarded, checked.message_and_log()};
}

Outcome& run_case(const Subject& subject, Drawer& drawer, Slate& slate) {
  if (!std::exchange(slate.is_clean, false)) {
    std::destroy_at(&slate);
    std::construct_at(&slate)->is_clean = false;
  }
  Running now{subject, drawer, slate};
  Running* const outer = std::exchange(running, &now);
  if (subject.framework != nullptr && subject.framework->has_death_tests())
    export_case(subject.folder, drawer.plan, subject.active);
  restart_clock();
  take_sanitizer_report();  // Any so far is not this case's.
  std::unique_ptr<detail::Checked> checked;
  const auto traced = [&] {
    const CaseStorage storage;
    drawer.set_tracing(true);
    subject.property->check();
  };
  const auto check = [&] {
    checked = detail::check_case(traced, drawer, uncaught_text);
    drawer.set_tracing(false);
  };
  subject.framework == nullptr ? check() : subject.framework->watch(std::ref(check), slate.heard);
  running = outer;

  Outcome& outcome = slate.outcome;
  outcome.draw_count = drawer.count();
  note_any_report(now);
  if (checked != nullptr || !slate.heard.is_empty() || !drawer.stale.empty() || drawer.report)
    add_verdict(now, checked != nullptr ? std::move(*checked) : detail::Checked());
  else
    slate.is_clean = !outcome.oracle_threw && outcome.declined.empty();
  return outcome;
}

// While one exists, `tell` hears of a case that is about to end the test's own process.
class UnprotectedWatch {
 public:
  UnprotectedWatch(const Subject& subject, std::function<void(Outcome)> tell)
      : watch_(stack_, [this, &subject, tell = std::move(tell)](const Exit& exit) {
          const std::optional<SanitizerReport> report = take_sanitizer_report();
          tell({.verdict = exit.overrun != Overrun::None ? Verdict::Timeout : Verdict::Crash,
                .message = report ? describe(*report) : describe_death(exit, subject.limits),
                .running = running == nullptr ? "" : running->part,
                .frames = users_frames(stack_)});
          if (exit.clean()) std::_Exit(1);
        }) {
    in_process_watch = &watch_;
    has_time_limit = !asked_in_process();
  }
  UnprotectedWatch(const UnprotectedWatch&) = delete;
  ~UnprotectedWatch() { in_process_watch = nullptr; }

 private:
  Stack stack_{};
  FatalWatch watch_;
};

// It describes each draw as it is made, since a crash leaves no second chance.
Outcome& run_unprotected(const Subject& subject, Drawer& drawer, Slate& slate) {
  std::vector<Draw> draws;
  drawer.keeps_trees = drawer.identifies = true;
  const std::function<void(const Draw&)> tell = drawer.tell;
  drawer.tell = [&](const Draw& draw) {
    draws.push_back(draw);
    if (tell) tell(draw);
  };
  const UnprotectedWatch watch(subject, [&](Outcome outcome) {
    outcome.draws = draws;
    death_report(drawer.recorded(), outcome);
  });
  Outcome& outcome = run_case(subject, drawer, slate);
  drawer.tell = tell;
  outcome.draws = std::move(draws);
  slate.is_clean = false;
  return outcome;
}

// The last message is the whole outcome, but for its draws.
void run_and_tell(const Subject& subject, Drawer& drawer, const SendMessage& send) {
  send_step = &send;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  drawer.tell = [&](const Draw& draw) { send(pack(Outcome{.draws = {draw}})); };
  const bool looks_for_leaks = subject.limits.seconds > kLeakSeconds && !has_leaked();
  const double start = now();
  Slate slate;
  Outcome& outcome = run_case(subject, drawer, slate);
  outcome.seconds = now() - start;
  limit_part(0);
  if (looks_for_leaks && !outcome.failed() && has_leaked()) outcome = leak(outcome.running);
  std::fflush(nullptr);
  send(pack(outcome));
}

Outcome run_in_fork(const Subject& subject, Drawer& drawer, double sample_after = 0) {
  CallEnding ending =
      call_in_fork([&](const SendMessage& send) { run_and_tell(subject, drawer, send); },
                   {.limits = {subject.limits.seconds, subject.limits.megabytes, kMaxFileBytes},
                    .parts = 1 + static_cast<int>(std::ranges::count(subject.active, true)),
                    .sample_after = sample_after,
                    .prepare = [&] { become_worker(subject); }});
  Outcome outcome;
  std::vector<Draw> draws;
  std::string part;
  for (const std::string& message : ending.messages) {
    outcome = unpack<Outcome>(message);
    std::ranges::move(outcome.draws, std::back_inserter(draws));
    if (!outcome.running.empty()) part = outcome.running;
  }
  const bool is_stale = ending.has_returned && outcome.verdict == Verdict::CannotRun;
  if (ending.cause.verdict != Verdict::Passed && !is_stale)
    outcome = {.verdict = ending.cause.verdict,
               .message = std::move(ending.detail),
               .frames = std::move(ending.frames),
               .known_cause = std::move(ending.cause)};
  else if (outcome.cause() == leak().cause())
    outcome.message += "\n" + ending.leak;
  outcome.running = std::move(part);
  outcome.megabytes = ending.megabytes;
  outcome.draw_count = draws.size();
  outcome.draws = std::move(draws);
  outcome.printed = last_lines(trim(ending.printed), kPrintedLines, kPrintedWidth);
  return outcome;
}

}  // namespace

Outcome leak(const std::string& running) {
  return {.verdict = Verdict::Crash,
          .message = "it leaked memory",
          .running = running,
          .known_cause = Cause{.verdict = Verdict::Crash, .tool = "LeakSanitizer"}};
}

void become_worker(const Subject& subject) {
  start_exporting();
  if (stays_in_process()) return;
  mute_written_files();
  rewind_files();
  if (subject.framework == nullptr) return;
  subject.framework->become_worker();
  if (subject.framework->handles_fatal_signals()) reset_fatal_signals();
}

Outcome& attempt_here(const Subject& subject, Drawer& drawer, Slate& slate) {
  return stays_in_process() && death_report && in_process_watch == nullptr
             ? run_unprotected(subject, drawer, slate)
             : run_case(subject, drawer, slate);
}

Outcome attempt_here(const Subject& subject, Drawer& drawer) {
  Slate slate;
  return std::move(attempt_here(subject, drawer, slate));
}

Outcome attempt_fresh(const Subject& subject, Drawer& drawer) {
  drawer.keeps_trees = true;
  return stays_in_process() ? attempt_here(subject, drawer) : run_in_fork(subject, drawer);
}

Outcome attempt_fresh(const Subject& subject, const DrawnCase& plan) {
  Recorder recorder;
  Drawer drawer(plan, subject.arguments, start_case(plan, &recorder));
  drawer.identifies = true;
  return attempt_fresh(subject, drawer);
}

bool refuse_inside_case(const std::string& reason) {
  if (running != nullptr) running->slate.heard.refusal = reason;
  return running != nullptr;
}

// Draws are described only for a failure, as there may be many thousands of cases.
std::optional<Outcome> attempt_again(const Subject& subject,
                                     const std::function<bool(DrawnCase&)>& next) {
  Recorder recorder;
  DrawnCase plan;
  Drawer drawer(plan, subject.arguments);
  const UnprotectedWatch watch(subject, [&](Outcome outcome) {
    outcome.draws = drawer.described();
    death_report(std::nullopt, outcome);
  });
  std::optional<Outcome> failure;
  const auto run_all = [&] {
    for (Slate slate; !failure && next(plan); drawer.finish()) {
      drawer.start(&recorder);
      drawer.keeps_trees = plan.saved;
      if (const Outcome& outcome = run_case(subject, drawer, slate); outcome.failed())
        failure.emplace(outcome).draws = drawer.described();
    }
  };
  // A thread or a destructor may say something between two cases.
  detail::Assertions between;
  subject.framework == nullptr ? run_all() : subject.framework->watch(run_all, between);
  if (!failure && !between.failures.empty()) failure = {Verdict::WrongAnswer, between.failures};
  return failure;
}

std::vector<Frame> frames_of_hang(const Subject& subject, const DrawnCase& plan) {
  if (stays_in_process()) return {};
  Recorder recorder;
  Drawer drawer(plan, subject.arguments, start_case(plan, &recorder));
  drawer.keeps_trees = true;
  return run_in_fork(subject, drawer, std::min(subject.limits.seconds / 2, kHangSampleSeconds))
      .frames;
}

detail::Drawn draw_in_case(const rc::Gen<detail::Any>& gen) {
  // That is so only if stock RapidCheck has been asked to reproduce a case under this test's name.
  if (running == nullptr)
    throw std::logic_error("RapidCheck's reproduce cannot run a check of variants");
  detail::Any value = static_cast<detail::Handler&>(running->drawer).onGenerate(gen);
  return {std::move(value), running->drawer.latest()};
}

void turn_to_oracle() { turn_to(running->subject.property->oracle); }

bool turn_to_variant(std::size_t index) {
  if (running->subject.active[index]) turn_to(running->subject.property->variants[index]);
  return running->subject.active[index];
}

void begin_oracle() {
  restart_clock();
  turn_to_oracle();
}

bool begin_variant(std::size_t index) {
  if (running->subject.active[index]) restart_clock();
  return turn_to_variant(index);
}

void note_declined(std::size_t variant) { running->slate.outcome.declined.push_back(variant); }
void note_oracle_threw() { running->slate.outcome.oracle_threw = true; }

std::optional<std::size_t> only_active_variant() {
  if (running == nullptr || std::ranges::count(running->subject.active, true) != 1)
    return std::nullopt;
  return std::ranges::find(running->subject.active, true) - running->subject.active.begin();
}

std::string exception_text(const Thrown& thrown) {
  return "exception " + thrown.type + (thrown.what.empty() ? "" : ":\n" + thrown.what);
}

void set_death_report(DeathReport given) { death_report = std::move(given); }

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

bool records_commands() { return running != nullptr && running->drawer.keeps_trees; }

}  // namespace crosscheck::detail
