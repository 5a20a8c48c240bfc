#include "harness/gtest/attempt.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "harness/gtest/assertions.hpp"
#include "harness/run/diagnostics.hpp"
#include "harness/run/pool.hpp"
#include "harness/support/text.hpp"
#include "harness/support/wire.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();

namespace crosscheck {
namespace {

constexpr const char* kSanitizerSpoke = "a sanitizer reported undefined behaviour";

constexpr const char* kLeaked = "it leaked memory";
constexpr double kLeakSeconds = 0.5;  // A shorter limit has no room for looking.

const char* running = "";
bool threw = false;
bool sanitizer_reported = false;
int events = -1;  // In a fork, where it tells of each step, as it may not live to tell of them all.

struct Event {
  Outcome outcome;
  bool last = false;
  static void fields(auto& self, auto visit) { visit(self.outcome, self.last); }
};

void send(Outcome outcome, bool last) {
  write_all(events, pack(pack(Event{std::move(outcome), last})));
}

std::string exception_text() {
  threw = true;
  try {
    throw;
  } catch (const std::exception& error) {
    return std::string("uncaught exception:\n") + error.what();
  } catch (const std::string& text) {
    return "uncaught exception:\n" + text;
  } catch (...) {
    return "uncaught exception";
  }
}

}  // namespace

namespace detail {

void now_running(const char* what) {
  running = what;
  if (events >= 0) send({.verdict = Verdict::NotRun, .running = what}, false);
}

bool case_has_ended() {
  const Assertions* assertions = Assertions::current();
  return assertions != nullptr && (!assertions->failures.empty() || assertions->skip);
}

}  // namespace detail

std::string Outcome::kind() const {
  const std::string_view first = std::string_view(message).substr(0, message.find('\n'));
  const bool placed =
      verdict == Verdict::Crash || (verdict == Verdict::WrongAnswer && first.ends_with(':'));
  return fmt::format("{} {} {}", name_of(verdict), running, placed ? first : "");
}

bool has_leaked() {
  return __lsan_do_recoverable_leak_check != nullptr && !stays_in_process() &&
         __lsan_do_recoverable_leak_check() != 0;
}

Outcome attempt_here(const detail::DrawnProperty& property, Drawer& drawer) {
  using Type = detail::Checked::Type;
  running = "";
  sanitizer_reported = threw = false;
  Assertions assertions;
  detail::Checked checked = detail::check_case(property.check, drawer, exception_text);
  Outcome outcome{.draw_count = drawer.count(), .tags = std::move(checked.tags)};
  if (!drawer.stale.empty()) return {Verdict::CannotRun, drawer.stale};
  if (sanitizer_reported) return {Verdict::Crash, kSanitizerSpoke, running, {}, drawer.count()};
  if (assertions.failures.empty() && checked.type != Type::Fails) {
    if (assertions.skip) return {Verdict::NotRun, *assertions.skip};
    if (checked.type == Type::Discarded) return {Verdict::Discarded, std::move(checked.message)};
    return outcome;
  }
  outcome.verdict = threw && assertions.failures.empty() ? Verdict::Crash : Verdict::WrongAnswer;
  const std::size_t log = checked.type == Type::Fails
                              ? 0
                              : std::min(checked.message.find("Log:\n"), checked.message.size());
  outcome.message = assertions.failures + checked.message.substr(log);
  outcome.running = running;
  return outcome;
}

Outcome attempt_watched(const detail::DrawnProperty& property, Drawer& drawer,
                        const Limits& limits) {
  if (!DirectCall::allowed()) return attempt_here(property, drawer);
  const DirectCall watched(limits, 0);
  return attempt_here(property, drawer);
}

Outcome attempt_fresh(const detail::DrawnProperty& property, const DrawnCase& plan,
                      const Limits& limits, std::vector<Tree> trees) {
  Drawer drawer(plan);
  drawer.keeps_trees = true;
  drawer.trees = std::move(trees);
  std::vector<Draw> draws;
  if (stays_in_process()) {
    drawer.tell = [&](const Draw& draw) { draws.push_back(draw); };
    Outcome outcome = attempt_here(property, drawer);
    outcome.draws = std::move(draws);
    return outcome;
  }

  const Streams streams;
  const auto run = [&] {
    events = streams.out.write.get();
    drawer.tell = [](const Draw& draw) {
      send({.verdict = Verdict::NotRun, .draws = {draw}}, false);
    };
    const bool looks_for_leaks = limits.seconds > kLeakSeconds && !has_leaked();
    Outcome outcome = attempt_here(property, drawer);
    if (looks_for_leaks && !is_in(outcome.verdict, kFailures) && has_leaked())
      outcome = {Verdict::Crash, kLeaked};
    std::cout.flush();
    std::fflush(nullptr);
    send(outcome, true);
  };
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const int errors = streams.err.write.get();
  Limits roomy = limits;
  roomy.output = kMaxFileBytes;
  Exit exit = supervise(Child::fork(run, {nothing.get(), errors, errors}), streams, roomy);
  const std::string printed(trim(exit.err));
  const Observation ended = observation_of(std::move(exit), limits);

  Outcome outcome{Verdict::Crash, "it called exit() before the property ended"};
  for (std::string_view rest = ended.answer;
       rest.size() > sizeof(std::size_t) &&
       rest.size() - sizeof(std::size_t) >= unpack<std::size_t>(rest);) {
    std::string bytes;
    unpack_one(rest, bytes);
    Event event = unpack<Event>(bytes);
    std::ranges::move(event.outcome.draws, std::back_inserter(draws));
    if (!event.outcome.running.empty()) outcome.running = event.outcome.running;
    if (event.last) outcome = std::move(event.outcome);
  }
  if (ended.verdict != Verdict::Passed)
    outcome = {ended.verdict, ended.detail, outcome.running};
  else if (outcome.message == kSanitizerSpoke || outcome.message == kLeaked)
    outcome.message += "\n" + gist_of_errors(printed);
  else if (is_in(outcome.verdict, kFailures) && !printed.empty())
    outcome.message += "\nit printed:\n" + abridge(printed, 20);
  outcome.draw_count = draws.size();
  outcome.draws = std::move(draws);
  return outcome;
}

}  // namespace crosscheck

// UBSan calls this for each report, after which it may let the program go on.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" __attribute__((weak)) void __ubsan_on_report() { crosscheck::sanitizer_reported = true; }
