#include "harness/check/judge/oracle.hpp"

#include <fmt/format.h>

#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/run/method.hpp"

namespace crosscheck {
namespace {

// An unsteady oracle may repeat itself by chance, so a quick one is asked several times.
constexpr int kLeastRounds = 2;
constexpr int kMostExamined = 20;
constexpr int kMostRounds = 6;
constexpr double kRoundsSeconds = 0.1;
constexpr std::uint64_t kAuditedEvery = 4;
// A checker that reads only "YES" or "NO" may take junk for one of them, so one case is not enough.
constexpr int kMostCheckerTests = 20;
constexpr std::array<std::pair<const char*, const char*>, 2> kNonAnswers{
    {{"junk", "junk?\n"}, {"an empty answer", ""}}};
// An illegal input may make it loop for ever.
constexpr Limits kDoubtLimits{1, 1024, kMaxFileBytes};

std::string returns(const std::string& value) {
  return value.empty() ? "returns nothing" : "returns " + abridge(value, 1);
}

// The oracle's method decides whether the arguments or the value are the answer.
std::optional<std::string> take_as(const Returned& expected, Observation& actual) {
  Returned& given = *actual.returned;
  if (expected.value.empty() && !given.arguments.empty()) given.value.clear();
  if (expected.value == "null" && given.value.empty()) given.value = "null";
  actual.answer = text_of(given.answer());
  if (expected.value.empty() == given.value.empty()) return std::nullopt;
  return fmt::format("it {}, and the oracle {}{}", returns(given.value), returns(expected.value),
                     expected.value.empty() ? " but changes its arguments" : "");
}

std::vector<std::size_t> line_lengths(std::string_view text) {
  std::vector<std::size_t> lengths;
  for (const std::string_view line : split_lines(text)) lengths.push_back(split_words(line).size());
  std::erase(lengths, 0);
  return lengths;
}

// For answers whose tokens match. A program that prints one line says nothing about nesting.
std::optional<std::string> nesting_fault(const Observation& expected, const Observation& actual) {
  if (!actual.returned) return std::nullopt;
  const std::string& given = actual.returned->answer();
  if (expected.returned) {
    const std::string& wanted = expected.returned->answer();
    if (shape_of(wanted) == shape_of(given)) return std::nullopt;
    return fmt::format("it gives {}, and the oracle {}", abridge(given, 1), abridge(wanted, 1));
  }
  const auto lines = line_lengths(expected.answer);
  if (!given.starts_with("[[") || lines.size() < 2 || lines == line_lengths(actual.answer))
    return std::nullopt;
  return fmt::format("it gives {}, whose inner lists are not the oracle's lines",
                     abridge(given, 1));
}

}  // namespace

Oracle::Oracle(const LoadedProblem& problem, const BuildOptions& build,
               const ProgramOptions& options, AnswerRules comparison)
    : problem_(problem),
      answer_rules_(std::move(comparison)),
      where_(parse_rules(problem.format(), problem.manifest.oracle_where,
                         problem.manifest.profiles[0].spec.rules())) {
  const Manifest& manifest = problem.manifest;
  const auto program = [&](const char* role, const fs::path& file) {
    Built built = build_file(file, build, manifest.method ? &*manifest.method : nullptr);
    is_method_ |= built.method != nullptr;
    return Trusted{role + file.string(), program_runnable(file, std::move(built), options)};
  };
  if (problem.code.oracle) {
    own_ = {"the oracle of " + problem.name(), function_runnable([&problem](const Case& input) {
              return Observation{.answer = problem.code.oracle(input.typed())};
            })};
  } else if (!manifest.oracle.text.empty()) {
    own_ = program("the oracle ", problem.path_of(manifest.oracle));
  }
  if (!manifest.reference.text.empty())
    reference_ = program("the reference ", problem.path_of(manifest.reference));
  if (!manifest.checker.text.empty())
    checker_.emplace(problem, "checker", manifest.checker, manifest.checker_style, build,
                     options.cold);
}

Observation Oracle::ask(const Trusted& trusted, const Case& input, Start start) const {
  if (!exists())
    throw UserError(problem_.name() +
                    " has no oracle; name a brute force in problem.toml, as in oracle = "
                    "\"brute.py\", or with --oracle; --no-oracle goes without one");
  // An oracle may be slow, so its limits only stop one that will never finish.
  const Profile& profile = problem_.manifest.profiles[0];
  Limits limits{std::max(20.0, 10 * profile.time_limit), std::max(2048.0, 2 * profile.memory_limit),
                kMaxFileBytes};
  if (problem_.code.oracle) limits.seconds = trusted.runnable->allowance(limits).seconds;
  Observation seen = trusted.runnable->run(input, limits, start);
  if (seen.verdict == Verdict::Passed) return seen;
  const char* hint =
      seen.verdict == Verdict::Crash || &trusted == &reference_
          ? ""
          : "\nif this is beyond a brute force, limit it with oracle_where in problem.toml";
  throw HarnessError(fmt::format("{} failed: {}{}\non this input:\n{}", trusted.title, seen.detail,
                                 hint, abridge(input.text(), 20)));
}

Observation Oracle::ask_in_doubt(const Case& input, Start start) const {
  Observation seen = trusted_for(input).runnable->run(input, kDoubtLimits,
                                                      start == Start::Fresh ? start : Start::Rough);
  if (problem_.inference->needs_value && seen.returned && seen.returned->is_nothing())
    seen.verdict = Verdict::Discarded;
  return seen;
}

bool Oracle::returns_nothing(const Case& input) const {
  if (!is_method_) return false;
  Runnable& method = *trusted_for(input).runnable;
  const Observation seen = covers(input)
                               ? ask(input, Start::Fresh)
                               : method.run(input, method.allowance(kDoubtLimits), Start::Fresh);
  return seen.returned && seen.returned->is_nothing();
}

std::optional<std::string> Oracle::fault_in_text(const Observation& expected, Observation& actual,
                                                 double slack) const {
  AnswerRules rules = answer_rules_;
  if (rules.tolerance) *rules.tolerance *= slack;
  rules.lines &= !expected.returned && !actual.returned;
  const auto fault_in = [&](const Observation& wanted, const Observation& given) {
    // A method tells which of its tokens are numbers, and its driver chooses how to spell them.
    const Observation& typed = given.returned ? given : wanted;
    const bool same =
        wanted.answer == given.answer ||
        rules.same(wanted.answer, given.answer, &actual.warning,
                   typed.returned ? token_kinds(typed.returned->answer(), rules.separators) : "");
    return same ? nesting_fault(wanted, given) : "";
  };
  const Order order = problem_.manifest.order;
  if (order == Order::Kept || rules.exact) return fault_in(expected, actual);
  Observation wanted = expected;
  Observation given = actual;
  for (const char separator : rules.separators) {
    for (Observation* side : {&wanted, &given}) std::ranges::replace(side->answer, separator, ' ');
  }
  put_in_order(order, rules, wanted, given);
  if (fault_in(wanted, given) || line_lengths(wanted.answer) != line_lengths(given.answer))
    return "its items are not the expected ones, in any order";
  return std::nullopt;
}

void Oracle::grade(const Case& input, const Observation& expected, Observation& actual,
                   double slack) {
  std::optional<std::string> fault =
      expected.returned && actual.returned ? take_as(*expected.returned, actual) : std::nullopt;
  if (!fault)
    fault = checker_ ? check_answer(*checker_, input.text(), expected.answer, actual.answer,
                                    &actual.marks)
                     : fault_in_text(expected, actual, slack);
  if (!fault) return;
  actual.verdict = Verdict::WrongAnswer;
  actual.detail = std::move(*fault);
}

void Oracle::audit(const Case& input, const Observation& own) {
  if (!reference_.runnable || refers(input) || input.is_doubted() ||
      input.hash() % kAuditedEvery != 0)
    return;

  Observation other = ask(reference_, input, Start::Quick);
  grade(input, own, other);
  if (other.verdict == Verdict::Passed) return;
  const Observation expected = ask(own_, input, Start::Fresh);
  other = ask(reference_, input, Start::Fresh);
  grade(input, expected, other);
  if (other.verdict != Verdict::Passed)
    throw HarnessError(fmt::format("{} gives {}, but {} gives {}\non this input:\n{}",
                                   reference_.title, quote(trim(other.answer)), own_.title,
                                   quote(trim(expected.answer)), abridge(input.text(), 20)));
}

bool Oracle::agrees(const Case& input, const Observation& own, const std::string& stored) {
  if (is_first_argument(own, stored)) return true;
  // What a Kattis checker reads as the answer need not be an output.
  if (checker_ && checker_->convention == Convention::Kattis)
    return !check_answer(*checker_, input.text(), stored, own.answer);
  Observation saved{.answer = stored};
  grade(input, own, saved);
  return saved.verdict == Verdict::Passed;
}

std::string Oracle::lenience_for(const std::string& expected, const std::string& actual) const {
  if (checker_ || answer_rules_.exact) return "";
  AnswerRules rules = answer_rules_;
  rules.lines = false;
  if (rules.same(expected, actual)) return "";
  for (const auto& [order, name] :
       {std::pair(Order::Any, "unordered"), {Order::AnyAtEveryLevel, "unordered-deep"}}) {
    Observation wanted{.answer = expected};
    Observation given{.answer = actual};
    put_in_order(order, rules, wanted, given);
    if (problem_.manifest.order < order && rules.same(wanted.answer, given.answer))
      return fmt::format("the answers differ only in order; if any will do, add --compare {}",
                         name);
  }
  rules.ignore_case = true;
  if (rules.same(expected, actual))
    return "the answers differ only in letter case; if any will do, add --ignore-case";
  rules.ignore_case = false;
  rules.reals_only = true;
  for (const char* tolerance : {"1e-9", "1e-6", "1e-4"}) {
    rules.tolerance = std::atof(tolerance);
    if (rules.same(expected, actual))
      return fmt::format(
          "the answers differ only in precision; if that will do, add --tolerance {}", tolerance);
  }
  return "";
}

bool Oracle::is_first_argument(const Observation& seen, const std::string& text) const {
  const auto arguments = seen.returned && seen.returned->value.empty()
                             ? item_of(seen.returned->arguments)
                             : std::nullopt;
  return arguments && !arguments->items.empty() &&
         answer_rules_.same(text, text_of(json_of(arguments->items[0])));
}

void Oracle::test_checker(const Case& input, const std::string* expected) {
  if (!checker_ || (expected != nullptr && trim(*expected).empty()) ||
      checker_tests_->cases >= kMostCheckerTests)
    return;
  for (std::size_t i = 0; i < kNonAnswers.size(); ++i) {
    std::atomic<bool>& rejected = checker_tests_->has_rejected[i];
    const std::string answer = kNonAnswers[i].second;
    try {
      if (!rejected &&
          (expected == nullptr ? check_alone(*checker_, input.text(), answer)
                               : check_answer(*checker_, input.text(), *expected, answer)))
        rejected = true;
    } catch (const HarnessError&) {
      rejected = true;  // To break on junk is not to accept it.
    }
  }
  ++checker_tests_->cases;
}

std::string Oracle::doubt_of_checker() const {
  for (std::size_t i = 0; i < kNonAnswers.size() && checker_tests_->cases > 0; ++i) {
    if (!checker_tests_->has_rejected[i])
      return fmt::format(
          "the checker {} accepted {} on every input that this was tried on, so a pass may mean "
          "nothing; a checker gives its verdict as its exit status",
          checker_.value().name, kNonAnswers[i].first);
  }
  return "";
}

void Oracle::examine(const Case& input, const Observation& own) {
  if (trim(own.answer).empty()) {
    const Observation silent{Verdict::WrongAnswer, own.answer};
    if (const std::string advice =
            trusted_for(input).runnable->diagnose(input, kDoubtLimits, silent);
        !advice.empty())
      throw UserError(advice);
  }
  const double started = now();
  // An oracle that has been steady so often is not asked again for each of thousands of failures.
  const int most = ++examined_ > kMostExamined ? 1 : kMostRounds;
  for (int round = 0; round < most && (round < kLeastRounds || now() < started + kRoundsSeconds);
       ++round) {
    Observation again = round == 0 ? own : ask(input, Start::Fresh);
    grade(input, own, again);
    if (again.verdict == Verdict::Passed) continue;
    const std::string what = round == 0
                                 ? "the oracle's own answer is rejected: " + again.detail
                                 : fmt::format("{} disagrees with itself: it gave {}, and then {}",
                                               trusted_for(input).title, quote(trim(own.answer)),
                                               quote(trim(again.answer)));
    const std::string message =
        fmt::format("{}\non this input:\n{}", what, abridge(input.text(), 20));
    if (round == 0) throw HelperError(message);
    throw HarnessError(message);
  }
}

}  // namespace crosscheck
