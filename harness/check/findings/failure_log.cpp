#include "harness/check/findings/failure_log.hpp"

#include <fmt/format.h>
#include <cmath>
#include <set>

#include "harness/check/findings/shrinking.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/input/call.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostBacktraces = 3;  // For each solver.

// To crash or to run out of time on one input says nothing against an answer to another.
bool discredits_answers(const Failure& failure) {
  return failure.rerun.check.has_value() ||
         is_in(failure.seen.verdict, bit(Verdict::WrongAnswer) | bit(Verdict::Flaky));
}

// The solver may have been written for one of these.
std::vector<std::string> narrower_profiles(const Setup& setup, const Input& input) {
  std::vector<std::string> notes;
  for (const Profile& other : setup.problem.manifest.profiles) {
    if (&other == &setup.profile || !is_narrower(other.spec, setup.profile.spec)) continue;
    if (const auto violation = find_violation(setup.problem.format(), other.spec.rules(), input)) {
      notes.push_back(
          fmt::format("this input is outside the narrower profile {}, which has {}; to search only "
                      "there, add --profile {}",
                      other.name, violation->rule->source.text, shell_word(other.name)));
    }
  }
  return notes;
}

// Only where each test has as many lines of the answer.
std::string test_that_differs(const Format& format, const Failure& failure,
                              const AnswerRules& rules) {
  const Id axis = format.outer_loop();
  const std::size_t tests = axis == kNone ? 0 : failure.input.rows(axis);
  const auto expected = split_lines(trim(failure.seen.expected.value()));
  const auto actual = split_lines(trim(failure.seen.answer));
  if (tests < 2 || expected.size() < tests || expected.size() % tests != 0) return "";
  const auto differs = std::ranges::mismatch(expected, actual, [&](auto wanted, auto given) {
                         return rules.same(wanted, given);
                       }).in1;
  if (differs == expected.end()) return "";
  return fmt::format(
      "the answers first differ on test {} of {}",
      1 + static_cast<std::size_t>(differs - expected.begin()) / (expected.size() / tests), tests);
}

}  // namespace

void FailureLog::add(Failure found, const SavedCase* from) {
  Failure& failure = failures_.emplace_back(std::move(found));
  describe(failure, from);
  if (failure.discovery.after_cases == 0)
    failure.discovery.after_cases = executor_.totals.tallies[failure.solver].cases;
  failure.shrinkage.first_tokens =
      std::max(failure.shrinkage.first_tokens, failure.shrinkage.tokens);
  if (from != nullptr && from->in_corpus) {
    setup_.corpus.claim(*from);
    failure.discovery.from_corpus = true;
    failure.discovery.source = "saved case " + from->id;
    failure.id = failure.rerun.case_name = from->id;
    failure.saved = from->on_disk ? from->path : "";
  } else {
    save(failure);
    failure.discovery.source = from == nullptr ? failure.example : from->path;
    if (failure.rerun.case_name.empty() && is_file(failure.discovery.source))
      failure.rerun.case_name = failure.discovery.source;
  }
  setup_.events.failed(solvers_[failure.solver].name, failure);
}

void FailureLog::describe(Failure& failure, const SavedCase* from) {
  failure.text = print_input(setup_.problem.format(), failure.input);
  if (solvers_[failure.solver].is_method)
    failure.pasted = pasted_form(setup_.problem.format(), failure.input);
  failure.id = id_of(failure.text);
  failure.shrinkage.tokens = size_of(setup_.problem.format(), failure.input).tokens;
  failure.saved = failure.rerun.case_name = "";
  failure.discovery.from_corpus = false;
  failure.standing.legality = legality_of(setup_, failure, from);
}

void FailureLog::save(Failure& failure) {
  if (!saving_) return;
  const Observation& seen = failure.seen;
  const Origin origin{setup_.profile.name,
                      solvers_[failure.solver].name,
                      failure.rerun.check ? kSanitizerKind : name_of(seen.verdict),
                      std::to_string(setup_.settings.seed),
                      "",
                      setup_.reader.generator_mark(),
                      setup_.problem.inference ? name_of(failure.standing.legality) : ""};
  try {
    const auto answer =
        seen.about_answer && seen.verdict != Verdict::Disagreement ? seen.expected : std::nullopt;
    if (!created_.contains(failure.id)) {
      if (const auto receipt = setup_.corpus.save(failure.id, failure.text, answer, origin))
        created_[failure.id] = *receipt;
    }
    failure.saved = setup_.corpus.path_of(failure.id);
    failure.rerun.case_name = failure.id;
  } catch (const UserError& error) {
    unsaved_[failure.id] = error.what();
  }
}

void FailureLog::replace(Failure& failure, FailedRun smaller) {
  const Format& format = setup_.problem.format();
  const bool is_vouched_for = failure.example.empty() && !smaller.example.empty();
  if (!is_vouched_for && !(size_of(format, smaller.input) < size_of(format, failure.input))) return;
  const std::string replaced = failure.id;
  const auto is_own = [&] {
    return failure.standing.legality == Legality::Given ||
           failure.standing.legality == Legality::Generated ||
           failure.standing.legality == Legality::Confirmed;
  };
  const bool was_own = is_own();
  const Original original{failure.example.empty() ? failure.discovery.source : failure.example,
                          failure.id, failure.text, failure.saved};
  if (!smaller.example.empty() && (is_vouched_for || !smaller.is_edited))
    failure.discovery.source = smaller.example;
  failure.example = smaller.example;
  failure.is_edited = smaller.is_edited;
  failure.input = std::move(smaller.input);
  failure.seen = std::move(smaller.seen);
  failure.shrinkage.has_helped = !is_vouched_for;
  describe(failure);
  if (was_own && !is_own()) failure.standing.original = original;
  if (is_vouched_for) failure.shrinkage.first_tokens = failure.shrinkage.tokens;
  save(failure);
  if (!failure.saved.empty()) withdraw(replaced);
  setup_.events.failed(solvers_[failure.solver].name, failure);
}

void FailureLog::withdraw(const std::string& id) {
  const auto keeps = [&](const Failure& failure) {
    return failure.id == id || (failure.standing.original && failure.standing.original->id == id);
  };
  if (std::ranges::any_of(failures_, keeps)) return;
  if (const auto own = created_.extract(id)) setup_.corpus.withdraw(id, own.mapped());
}

void FailureLog::update_voters() {
  std::vector<bool> out(solvers_.size(), !setup_.settings.votes);
  for (const Failure& failure : failures_) {
    if (discredits_answers(failure)) out[failure.solver] = true;
  }
  std::vector<Solver> voters;
  for (std::size_t i = 0; i < solvers_.size(); ++i) {
    if (!out[i] && solvers_[i].runnable) voters.push_back(solvers_[i]);
  }
  executor_.voters.set(std::move(voters), executor_.second_opinion);
}

void FailureLog::drop_if(const std::function<bool(const Failure&)>& test) {
  std::vector<std::string> dropped;
  for (const Failure& failure : failures_) {
    if (test(failure)) dropped.push_back(failure.id);
  }
  std::erase_if(failures_, test);
  for (const std::string& id : dropped) withdraw(id);
}

void FailureLog::drop_second_opinion() {
  executor_.second_opinion.reset();
  for (Tally& tally : executor_.totals.tallies) tally.agreed = 0;
  vote_again();
}

void FailureLog::vote_again() {
  update_voters();
  const auto votes = [&](const std::string& name) { return executor_.voters.has(name); };
  for (Failure& failure : failures_) {
    if (!is_disagreement(failure)) continue;
    const Case input(setup_.problem, failure.input);
    Trial trial{input};
    Observation seen = executor_.tester.test(trial, solvers_[failure.solver],
                                             {.start = Start::Fresh, .confirm = 0});
    // One that differed may have given no answer this time.
    const bool is_answered = is_in(
        seen.verdict, bit(Verdict::Passed) | bit(Verdict::Agreed) | bit(Verdict::Disagreement));
    if (is_answered || std::ranges::none_of(failure.seen.dissenters, votes) ||
        !votes(solvers_[failure.solver].name))
      failure.seen = is_answered ? std::move(seen) : Observation{Verdict::Unchecked};
    if (is_disagreement(failure)) continue;
    executor_.totals.tallies[failure.solver].failures &= ~bit(Verdict::Disagreement);
    executor_.totals.tallies[failure.solver].was_cleared = true;
  }
  drop_if([](const Failure& failure) { return !is_in(failure.seen.verdict, kFailures); });
}

// Those that are outvoted in the first round have no vote in the second.
void FailureLog::settle() {
  for (int round = 0; round < 2 && std::ranges::any_of(failures_, is_disagreement); ++round) {
    vote_again();
    for (Failure& failure : failures_) {
      if (!is_disagreement(failure)) continue;
      if (failure.seen.expected) failure.seen.verdict = Verdict::WrongAnswer;
      failure.rerun.voters.clear();
      if (executor_.second_opinion &&
          failure.seen.dissenters == std::vector{executor_.second_opinion->name})
        continue;
      for (const Solver& other : solvers_) {
        if (&other != &solvers_[failure.solver] && executor_.voters.has(other.name))
          failure.rerun.voters.push_back(other.name);
      }
    }
  }
}

// Failures of other verdicts that turn up on the way are shrunk in a further round.
void FailureLog::shrink(double latest) {
  const double seconds = setup_.settings.shrink_seconds;
  std::set<std::size_t> failed;
  for (const Failure& failure : failures_) failed.insert(failure.solver);
  const double all = seconds * std::ceil(static_cast<double>(failed.size()) /
                                         static_cast<double>(setup_.settings.jobs));
  const ShrinkTime time{std::min(now(), latest - 1) + all, latest + all};
  for (std::size_t first = 0; first < failures_.size() && seconds > 0;) {
    const std::vector<Failure> round(failures_.begin() + static_cast<std::ptrdiff_t>(first),
                                     failures_.end());
    std::vector<std::vector<FailedRun>> others(round.size());
    update_voters();
    shrink_failures(setup_, executor_, round, time, [&](std::size_t index, ShrinkUpdate update) {
      Failure& failure = failures_[first + index];
      failure.shrinkage.runs = update.runs;
      setup_.events.shrinking(solvers_[failure.solver].name, update.tokens, update.runs);
      if (update.type == ShrinkUpdate::Type::Smaller)
        replace(failure, std::move(update.failure));
      else if (update.type == ShrinkUpdate::Type::OtherVerdict)
        others[index].push_back(std::move(update.failure));
      else if (update.type == ShrinkUpdate::Type::NearPass)
        failure.clues.near_pass = {print_input(setup_.problem.format(), update.failure.input),
                                   update.failure.seen.answer};
      else if (update.type == ShrinkUpdate::Type::Explained)
        failure.clues.slowness = std::move(update.slowness);
      else if (update.type == ShrinkUpdate::Type::OutOfTime)
        failure.notes.push_back(fmt::format(
            "shrinking stopped after {:g} s; a longer --shrink-time may find a smaller input",
            seconds));
    });
    first = failures_.size();
    for (std::size_t index = 0; index < round.size(); ++index) {
      for (FailedRun& other : others[index]) {
        Failure found{std::move(other)};
        found.discovery.after_cases = round[index].discovery.after_cases;
        if (std::ranges::none_of(failures_, [&](const Failure& failure) {
              return failure.solver == found.solver && failure.seen.verdict == found.seen.verdict;
            }))
          add(std::move(found));
      }
    }
  }
}

// A native program dies without a word, so its build with sanitizers is asked.
std::vector<std::string> FailureLog::backtrace_of(const Failure& failure) {
  const Solver& solver = solvers_[failure.solver];
  const std::optional<Diagnostics>& own = failure.seen.diagnostics;
  if (!own || !own->frames.empty() || own->cause.signal == 0 ||
      setup_.settings.shrink_seconds == 0 || !setup_.builds.can_sanitize(solver))
    return {};
  try {
    setup_.events.doing("looking for the line of the crash");
    const Case input(setup_.problem, failure.input);
    Trial trial{input};
    const std::optional<Diagnostics> said =
        executor_.tester
            .test(trial, setup_.builds.checked(solver, Check::Sanitizers),
                  {.start = Start::Fresh, .confirm = 0, .check_answer = false})
            .diagnostics;
    return said && !said->reports.empty() ? frame_lines(said->reports.back())
                                          : std::vector<std::string>();
  } catch (const UserError&) {
    return {};
  }
}

void FailureLog::explain() {
  std::map<std::size_t, std::size_t> earlier;  // Of each solver's failures.
  for (Failure& failure : failures_) {
    const std::size_t place = earlier[failure.solver]++;
    if (failure.seen.verdict == Verdict::Crash && place < kMostBacktraces)
      failure.clues.backtrace = backtrace_of(failure);
    if (place >= setup_.settings.failures_explained) continue;
    failure.clues.explained = explain_case(setup_, Case(setup_.problem, failure.input), failure.id,
                                           &solvers_[failure.solver], failure.seen);
  }
}

Failure FailureLog::annotated(Failure failure) const {
  Observation& seen = failure.seen;
  const AnswerRules& comparison = setup_.judges.oracle().answer_rules();
  if (seen.verdict == Verdict::WrongAnswer && seen.detail.empty() && seen.about_answer &&
      (comparison.exact || comparison.lines || comparison.keeps_spaces ||
       split_words(*seen.expected).size() > 8 || seen.answer.size() > 200))
    seen.detail = comparison.difference(*seen.expected, seen.answer);
  if (seen.verdict == Verdict::WrongAnswer && seen.about_answer && seen.expected) {
    for (std::string note : {test_that_differs(setup_.problem.format(), failure, comparison),
                             setup_.judges.oracle().lenience_for(*seen.expected, seen.answer)}) {
      if (!note.empty()) failure.notes.push_back(std::move(note));
    }
  }
  if (seen.verdict == Verdict::Crash &&
      most_stack_megabytes() < solvers_[failure.solver].limits.megabytes) {
    failure.notes.push_back(
        fmt::format("the hard stack limit here is {:g} MB (ulimit -Hs), below the memory limit, so "
                    "deep recursion may crash where it would not on a judge",
                    most_stack_megabytes()));
  }
  if (seen.verdict == Verdict::WrongAnswer && seen.about_answer && failure.rerun.voters.empty()) {
    const Case input(setup_.problem, failure.input);
    if (!setup_.judges.oracle().covers(input) && seen.expected)
      failure.notes.push_back(
          std::string("the expected answer is the stored one") +
          (setup_.problem.manifest.no_oracle ? "" : ", as this input lies beyond oracle_where"));
    else if (setup_.judges.oracle().refers(input))
      failure.notes.emplace_back(
          "the expected answer is the reference's, as the oracle does not reach this input");
  }
  failure.standing.departures = departures_of(setup_.problem, failure);
  // With only a signature, there is no input of the user's to set a guess against.
  const bool is_guessed = failure.standing.legality == Legality::Guessed;
  failure.standing.is_undecided = is_guessed && !failure.standing.original &&
                                  !setup_.problem.inference.value().examples.empty();
  if (is_guessed && !failure.standing.is_undecided && failure.standing.departures.empty())
    failure.notes.emplace_back(
        "the input rules were inferred, so check against the statement that this input is legal");
  if (unsaved_.contains(failure.id))
    failure.notes.push_back("not saved: " + unsaved_.at(failure.id));
  for (std::string& note : narrower_profiles(setup_, failure.input))
    failure.notes.push_back(std::move(note));
  return failure;
}

}  // namespace crosscheck
