// Runs a CROSSCHECK_PROPERTY: its saved cases, a search, and the shrinking and saving of what
// fails.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <iostream>

#include "harness/gtest/command.hpp"
#include "harness/gtest/draw_shrinking.hpp"
#include "harness/gtest/marks.hpp"
#include "harness/gtest/saved_draws.hpp"
#include "harness/os/shared.hpp"
#include "harness/os/usage.hpp"
#include "harness/report/layout.hpp"
#include "harness/run/pool.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr double kDefaultSeconds = 10;
constexpr double kDefaultMegabytes = 4096;
constexpr double kShrinkSeconds = 10;

double setting(const char* name, double fallback) {
  const std::string text = environment(name);
  char* end = nullptr;
  const double value = text.empty() ? fallback : std::strtod(text.c_str(), &end);
  if ((end != nullptr && *end != 0) || !(value > 0 && value <= 1e9))
    throw UserError(fmt::format("{} takes a number above 0, not {}", name, quote(text)));
  return value;
}

// The last word of each declaration, or "" if that is its type.
std::vector<std::string> argument_names(std::string_view declared) {
  std::vector<std::string> names;
  std::string part;
  int depth = 0;
  for (const char c : declared) {
    depth += c == '(' || c == '<' ? 1 : c == ')' || c == '>' ? -1 : 0;
    if (!(c == ',' && depth == 1) && depth > 0) {
      part += c;
      continue;
    }
    const std::size_t start = part.find_last_of("( &*>:") + 1;
    const std::string_view before = trim(std::string_view(part).substr(0, start));
    const bool named = !before.empty() && before != "(" && !before.ends_with(':');
    if (part != "(") names.push_back(named ? part.substr(start) : "");
    part.clear();
  }
  return names;
}

// A test may check one variant more than once.
fs::path folder_for(const std::string& variant) {
  static std::pair<std::string, testing::TimeInMillis> test;
  static std::map<std::string, int> calls;
  const testing::TestInfo* info = testing::UnitTest::GetInstance()->current_test_info();
  const std::pair now(current_test(), info == nullptr ? 0 : info->result()->start_timestamp());
  if (std::exchange(test, now) != now) calls.clear();
  std::string name = now.first + (variant.empty() ? "" : "." + variant);
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || std::iscntrl(c & 0xff) != 0; }, '_');
  const int call = ++calls[name];
  return fs::path(corpus_folder()) / (call == 1 ? name : fmt::format("{}.{}", name, call));
}

// It outlives a worker that crashes.
struct Position {
  std::uint64_t number;
  std::int64_t passed;
  std::int64_t discarded;
  int discarded_lately;
  int size;
};

class PropertyRun {
 public:
  explicit PropertyRun(const detail::DrawnProperty& property) : property_(property) {
    if (heed_in_process() || thread_count() == 1) return;
    std::cout << "This program has started threads, which a fork would lack. So properties run in "
                 "its own process, where a crash or a hang ends it.\n";
    stay_in_process();
  }

  void run() {
    if (reproduces() || !replay()) return;
    while (search()) continue;
  }

 private:
  void complain(const std::string& text) const {
    ADD_FAILURE_AT(property_.file, property_.line) << text;
  }

  bool reproduces() const {
    std::string id = current_test();
    id[std::min(id.find('.'), id.size() - 1)] = '/';
    const auto said = detail::reproduce_as_asked(id, property_.check);
    if (said && !said->empty()) complain(printable(*said));
    return said.has_value();
  }

  // Returns whether no saved case fails.
  bool replay() {
    bool holds = true;
    for (const fs::path& file : saved_draws_in(folder_)) {
      try {
        const DrawnCase drawn = load_draws(file);
        Outcome outcome = attempt_fresh(property_, drawn, limits_);
        if (outcome.verdict == Verdict::Passed && outcome.draw_count < drawn.draws.size())
          outcome = {Verdict::CannotRun,
                     fmt::format("it has {}, and the property now makes {}",
                                 counted(drawn.draws.size(), "draw"), outcome.draw_count)};
        if (outcome.verdict == Verdict::CannotRun)
          throw UserError(fmt::format(
              "{} is stale, so it tests nothing: {}. Delete it, or restore the generator",
              file.string(), outcome.message));
        if (outcome.verdict == Verdict::Discarded)
          std::cout << printable(file.string()) << " is now discarded, so it tests nothing\n";
        if (!is_in(outcome.verdict, kFailures)) continue;
        holds = false;
        report({drawn, std::move(outcome)}, "on a saved case", file,
               std::ranges::all_of(drawn.draws, &std::string::empty, &Draw::json)
                   ? ""
                   : "saved values do not pass through the generators; if these are no longer "
                     "legal, delete the file");
      } catch (const UserError& error) {
        complain(printable(error.what()));
      }
    }
    return holds;
  }

  // Sizes rise to the greatest, as often as the number of cases allows. Discards raise them
  // further.
  int next_size() const {
    const std::int64_t sizes = std::int64_t{params_.maxSize} + 1;
    const std::int64_t round = std::min(sizes, params_.maxSuccess - at_->passed / sizes * sizes);
    return static_cast<int>(at_->passed % sizes * params_.maxSize /
                            std::max<std::int64_t>(1, round - 1)) +
           at_->discarded_lately / 10;
  }

  // In a worker. It stops at the first case that does not pass, unless that is discarded.
  Outcome try_cases(const Marks& marks) {
    detail::TagCounts tags;
    const bool leaked_before = has_leaked();
    for (; at_->passed < params_.maxSuccess; ++at_->number) {
      const DrawnCase drawn{params_.seed, at_->number, at_->size = next_size()};
      Drawer drawer(drawn);
      Outcome outcome = attempt_watched(property_, drawer, limits_);
      if (!is_in(outcome.verdict, kFailures))
        marks.add(outcome.verdict == Verdict::Passed ? '.' : 'x');
      if (outcome.verdict == Verdict::Passed) {
        ++at_->passed;
        at_->discarded_lately = 0;
        if (!outcome.tags.empty()) ++tags[std::move(outcome.tags)];
      } else if (is_in(outcome.verdict, kFailures)) {
        return outcome;
      } else if (++at_->discarded > std::int64_t{params_.maxDiscardRatio} * params_.maxSuccess) {
        // A skip sets its own case aside, and the test only if no case has passed.
        if (at_->passed > 0) outcome.verdict = Verdict::Discarded;
        return outcome;
      } else {
        ++at_->discarded_lately;
      }
      if (hunts_leak_ && has_leaked()) return {Verdict::Crash, "it leaked memory"};
    }
    if (!leaked_before && !hunts_leak_ && has_leaked()) return {Verdict::Memory};
    return {
        Verdict::Passed,
        tags.empty() ? "" : detail::distribution_text(params_.maxSuccess, std::move(tags)) + "\n"};
  }

  Outcome try_cases_in_worker() {
    Outcome first;
    const Marks marks(detail::marks_cases());
    const auto work = [&](const WorkUnit& unit) {
      if (DirectCall::allowed() || stays_in_process()) {
        unit.send(pack(try_cases(marks)));
      } else {
        const std::optional<Exit> death = DirectCall::death_in(0);
        unit.send(pack(death
                           ? Outcome{Verdict::Crash, describe(*death, limits_)}
                           : Outcome{Verdict::Timeout, "it broke the limit on time or on memory"}));
      }
      return true;
    };
    run_pool({1, 1, work,
              [&](std::uint64_t, std::string_view message) { first = unpack<Outcome>(message); },
              [] { return PoolWork::Next::Continue; }});
    return first;
  }

  // Returns whether to go on, from where `at_` then stands.
  bool search() {
    const Outcome first = try_cases_in_worker();
    if (first.verdict == Verdict::Memory) {
      // Looking for leaks is slow, so it is done after each case only once one is known.
      hunts_leak_ = true;
      at_[0] = {};
      return true;
    }
    if (first.verdict == Verdict::Passed && hunts_leak_)
      complain("it leaked memory, but not when its cases were run again");
    if (first.verdict == Verdict::Passed) std::cout << printable(first.message);
    if (first.verdict == Verdict::NotRun)
      GTEST_MESSAGE_AT_(property_.file, property_.line, printable(first.message).c_str(),
                        testing::TestPartResult::kSkip);
    if (first.verdict == Verdict::Discarded)
      complain(fmt::format("gave up: {} discarded, and {} passed\n{}",
                           counted(at_->discarded, "case"), with_commas(at_->passed),
                           printable(first.message)));
    return is_in(first.verdict, kFailures) && look_into(first);
  }

  bool look_into(const Outcome& first) {
    DrawnFailure failure{{params_.seed, at_->number, at_->size}};
    failure.outcome = attempt_fresh(property_, failure.drawn, limits_);
    failure.drawn.draws = failure.outcome.draws;
    const std::string after = "after " + counted(at_->passed + 1, "case");
    if (!is_in(failure.outcome.verdict, kFailures)) {
      // The worker is watched by the wall clock, so the machine may have held it up, but not twice.
      if (first.verdict == Verdict::Timeout && !std::exchange(stalled_, true)) {
        at_[0] = {};
        return true;
      }
      failure.outcome.verdict = Verdict::Flaky;
      failure.outcome.message =
          "it failed, and then passed on the same values in a fresh process, so it may keep state "
          "between cases\n" +
          first.message;
      report(failure, after, {}, "");
      return false;
    }
    if (!params_.disableShrinking) shrink_draws(property_, limits_, kShrinkSeconds, failure);
    std::string note =
        failure.out_of_time ? fmt::format("shrinking stopped after {:g} s\n", kShrinkSeconds) : "";
    fs::path file;
    try {
      file = save_draws(folder_, failure.drawn, failure.outcome.verdict);
    } catch (const UserError& error) {
      note += fmt::format("not saved: {}\n", error.what());
    }
    if (std::ranges::any_of(failure.drawn.draws, [](const Draw& draw) {
          return draw.json.empty() && !is_readable(draw.shown);
        }))
      note +=
          "a value cannot be printed, so a change to its generator will go unnoticed; give its "
          "type an operator<<\n";
    report(failure,
           after + (failure.shrink_runs > 0 ? ", shrunk in " + counted(failure.shrink_runs, "run")
                                            : ""),
           file, note);
    return false;
  }

  void report(const DrawnFailure& failure, const std::string& when, const fs::path& file,
              const std::string& note) const {
    const Outcome& outcome = failure.outcome;
    const std::vector<std::string> names = argument_names(property_.arguments);
    std::string values;
    for (std::size_t i = 0; i < outcome.draws.size(); ++i) {
      const Draw& draw = outcome.draws[i];
      const std::string name = i < names.size() && !names[i].empty() ? names[i]
                               : !draw.name.empty()                  ? draw.name
                               : i < names.size() ? fmt::format("argument {}", i + 1)
                                                  : fmt::format("draw {}", i + 1 - names.size());
      const std::string shown(
          trim(is_readable(draw.shown) || draw.json.empty() ? draw.shown : draw.json));
      values += fmt::format("{} ={}{}\n", name, shown.find('\n') == std::string::npos ? " " : "\n",
                            shown);
    }
    const bool compared = outcome.verdict == Verdict::WrongAnswer && !property_.variant.empty();
    const std::string what = outcome.verdict == Verdict::WrongAnswer && !compared
                                 ? "the property fails"
                                 : replace_all(name_of(outcome.verdict), "-", " ");
    complain(fmt::format("{}{} {}\n\n",
                         outcome.running.empty() ? "" : printable(outcome.running) + ": ", what,
                         when) +
             field("with", abridge(values, 200, 2000)) +
             field("because", abridge(replace_all(outcome.message, "\n\n", "\n"), 60, 2000)) +
             "\n" + field("saved", printable(file.string())) +
             field("reproduce", command_for_test(has_any(environment("RC_PARAMS"), {"seed="})
                                                     ? ""
                                                     : fmt::format("seed={}", params_.seed))) +
             field("note", printable(trim(note))));
  }

  const detail::DrawnProperty& property_;
  const detail::Params& params_ = detail::process_params();
  Limits limits_{setting("CROSSCHECK_TIME_LIMIT", kDefaultSeconds),
                 setting("CROSSCHECK_MEMORY_LIMIT", kDefaultMegabytes)};
  fs::path folder_ = folder_for(property_.variant);
  Shared<Position> at_;
  bool hunts_leak_ = false;
  bool stalled_ = false;
};

}  // namespace

void detail::check_property(const DrawnProperty& property) {
  try {
    PropertyRun(property).run();
  } catch (const Error& error) {
    ADD_FAILURE_AT(property.file, property.line) << printable(error.what());
  }
}

}  // namespace crosscheck
