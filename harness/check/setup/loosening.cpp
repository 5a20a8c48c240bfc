#include "harness/check/setup/loosening.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/constraints/structure.hpp"
#include "harness/description/generate/recipes.hpp"
#include "harness/description/input/edit.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr int kDrawsToDepart = 24;
constexpr int kValidatorTries = 6;
constexpr Wide kMostProbedValues = 4'000'000;
// Samples that would have had this many equal pairs by chance show that there are none.
constexpr double kTellingCollisions = 3;

const Spec& guessed_spec(const LoadedProblem& problem) { return problem.manifest.profiles[0].spec; }

Rules rules_of(const LoadedProblem& problem, const std::string& constraint) {
  return parse_rules(problem.format(), {{constraint, "--where"}}, guessed_spec(problem).rules());
}

// The variable, if the rule is a bound on one or lists its values.
Id limited_by(const Rule& rule) {
  const Expr& condition = rule.condition;
  return condition.op == Op::In && condition.args[0].op == Op::Variable ? condition.args[0].variable
                                                                        : rule.bounded;
}

bool are_limits(const Rules& rules) {
  return std::ranges::none_of(rules, [](const Rule& rule) { return limited_by(rule) == kNone; });
}

std::string bounds_text(const Format& format, Id id, Interval range) {
  return fmt::format("{} <= {} <= {}", show_value(format.variables[id], kInt64.clamp(range.lo)),
                     format.label(id), show_value(format.variables[id], kInt64.clamp(range.hi)));
}

std::optional<Spec> try_stating(const LoadedProblem& problem, const Constraints& constraints) {
  try {
    return stated_spec(problem.manifest.format, snippets_of(constraints, ""));
  } catch (const UserError&) {
    return std::nullopt;
  }
}

// Of a guess that is bounds alone.
std::optional<Loosening> down_to_one(const LoadedProblem& problem, const std::string& guess) {
  const Id id = rules_of(problem, guess)[0].bounded;
  if (id == kNone || problem.format().variables[id].decimals > 0) return std::nullopt;
  const Interval range = guessed_spec(problem).facts(id).range;
  if (range.lo <= 1) return std::nullopt;
  return Loosening{guess, bounds_text(problem.format(), id, {1, range.hi})};
}

bool is_structure(const Expr& condition, std::string_view name) {
  return condition.op == Op::Structure && condition.structure->name == name;
}

double collisions_by_chance(const Spec& spec, Id id, const std::vector<Input>& samples) {
  double pairs = 0;
  for (const Input& sample : samples) {
    const auto rows = static_cast<double>(sample.columns[id].size());
    pairs += rows * (rows - 1) / 2;
  }
  return pairs / static_cast<double>(spec.facts(id).range.width());
}

void weaken(Constraints& guesses, const Loosening& loosening) {
  std::ranges::replace(guesses, loosening.guess, loosening.weaker);
  std::erase(guesses, "");
}

// The answer to the tests from `first` up to `end`, as a number of lines.
std::optional<std::size_t> lines_for(Setup& setup, Input input, Row first, Row end) {
  const Format& format = setup.problem.format();
  const std::vector<Row> rows = all_rows(input, format.outer_loop());
  select_rows(format, input, format.outer_loop(), {rows.begin() + first, rows.begin() + end});
  recount(format, input, format.outer_loop());
  const Observation seen =
      setup.judges.oracle().ask_in_doubt(Case(setup.problem, std::move(input)), Start::Quick);
  if (seen.verdict != Verdict::Passed) return std::nullopt;
  return split_lines(trim(seen.answer)).size();
}

// 2, 3, 5, 10, 20, 30, 50 and so on.
Wide next_round_number(Wide number) {
  Wide power = 1;
  while (power * 10 <= number) power *= 10;
  const Wide digit = number / power;
  return power * (digit < 3 ? std::max<Wide>(digit + 1, 1) : digit < 5 ? 5 : 10);
}

// Of inputs in which the variable keeps to that range. Nothing if those are too large to make.
std::optional<bool> is_accepted(Setup& setup, Constraints guesses, const std::string& guess, Id id,
                                Interval range) {
  weaken(guesses, {guess, bounds_text(setup.problem.format(), id, range)});
  const std::optional<Spec> spec = try_stating(setup.problem, guesses);
  if (!spec) return false;
  if (most_values(*spec, kInt64.clamp(std::max<Wide>(range.hi, 1))) > kMostProbedValues)
    return std::nullopt;
  Generator generator(setup.problem, *spec);
  Dice dice{rc::Random(0)};
  for (int tries = 0; tries < kValidatorTries; ++tries) {
    const std::optional<Case> input = generator.try_fresh(dice, 10 << tries, 2);
    if (input && !input->input().columns[id].empty() && !setup.judges.objection(*input))
      return true;
  }
  return false;
}

// As it is if the validators take as much as we can make, and so may know of no limit.
Interval accepted_range(Setup& setup, const Constraints& guesses, const std::string& guess, Id id,
                        const Interval range) {
  for (Wide last = range.hi, most = next_round_number(last); most <= kInt64.hi;
       last = std::exchange(most, next_round_number(most))) {
    const std::optional<bool> holds =
        is_accepted(setup, guesses, guess, id, {most - most / 16, most});
    if (!holds) break;
    if (*holds) continue;
    const bool mirrors =
        range.lo < 0 && -last < range.lo &&
        is_accepted(setup, guesses, guess, id, {-last, last / 16 - last}).value_or(false);
    return {mirrors ? -last : range.lo, last};
  }
  return range;
}

}  // namespace

Constraints overridden(const LoadedProblem& problem, Constraints guesses,
                       const Constraints& stated) {
  std::map<Id, Interval> limits;
  for (const std::string& constraint : stated) {
    for (const Rule& rule : rules_of(problem, constraint)) {
      if (const Id id = limited_by(rule); id != kNone) {
        const Column& listed = rule.condition.values;
        limits[id] =
            limits[id] & (listed.empty() ? rule.range : Interval{listed[0], listed.back()});
      }
    }
  }
  std::erase_if(guesses, [&](const std::string& guess) {
    const Rules rules = rules_of(problem, guess);
    return are_limits(rules) && limits.contains(limited_by(rules[0]));
  });
  for (const auto& [id, range] : limits) {
    const Interval old = guessed_spec(problem).facts(id).range;
    if (range.lo <= -kInfinity || range.hi >= kInfinity)
      guesses.push_back(bounds_text(problem.format(), id,
                                    {range.lo > -kInfinity ? range.lo : std::min(old.lo, range.hi),
                                     range.hi < kInfinity ? range.hi
                                     : range.lo > old.hi  ? range.lo + old.width()
                                                          : old.hi}));
  }
  const auto is_limit = [&](const std::string& guess) {
    return are_limits(rules_of(problem, guess));
  };
  Constraints kept;
  std::ranges::copy_if(guesses, std::back_inserter(kept), is_limit);
  kept.append_range(stated);
  const std::size_t firm = kept.size();
  std::ranges::remove_copy_if(guesses, std::back_inserter(kept), is_limit);
  // Relations go, from the last, until nothing is in conflict.
  while (kept.size() > firm && !try_stating(problem, kept)) kept.pop_back();
  // If that does not help, the user's own constraints are at fault, and --where will say how.
  if (!try_stating(problem, kept)) narrowed(guessed_spec(problem), snippets_of(stated, "--where"));
  return kept;
}

void loosen_tests(Setup& setup, const std::vector<Example>& examples, Constraints& guesses) {
  const LoadedProblem& problem = setup.problem;
  const Format& format = problem.format();
  if (format.outer_loop() == kNone || guessed_spec(problem).facts(0).range.lo < 2 ||
      !setup.settings.where.empty() || !setup.judges.oracle().exists())
    return;
  const Example& shortest = *std::ranges::min_element(examples, {}, [](const Example& one) {
    return one.failure.empty() ? one.text.size() : SIZE_MAX;
  });
  const Input input = read_layout(format, shortest.text, shortest.name);
  const Row tests = input.rows(format.outer_loop());
  const auto first = lines_for(setup, input, 0, 1);
  const auto rest = lines_for(setup, input, 1, tests);
  if (!first || !rest || *first == 0 || lines_for(setup, input, 0, tests) != *first + *rest) return;
  std::erase_if(guesses, [&](const std::string& guess) {
    return std::ranges::any_of(rules_of(problem, guess),
                               [](const Rule& rule) { return mentions(rule.condition, 0); });
  });
  guesses.insert(guesses.begin(),
                 bounds_text(format, 0, {1, guessed_spec(problem).facts(0).range.hi}));
}

void loosen_by_validators(Setup& setup, Constraints& guesses) {
  const LoadedProblem& problem = setup.problem;
  if (problem.manifest.validators.empty()) return;
  Dice dice{rc::Random(0)};
  // Relations come last among them, and may stand in the way of a lower bound.
  for (const std::string& guess : Constraints(guesses.rbegin(), guesses.rend())) {
    const std::optional<Loosening> loosening =
        are_limits(rules_of(problem, guess)) ? down_to_one(problem, guess) : Loosening{guess, ""};
    if (!loosening || std::ranges::contains(setup.settings.where, guess)) continue;
    Departures departures(problem, guesses, *loosening);
    for (int tries = 0; tries < kValidatorTries; ++tries) {
      const std::optional<Case> input = departures.draw(dice);
      if (!input) break;
      if (setup.judges.objection(*input)) continue;
      weaken(guesses, *loosening);
      break;
    }
  }
}

// Twice over, since one variable may be held down by a later one.
void raise_by_validators(Setup& setup, Constraints& guesses) {
  const LoadedProblem& problem = setup.problem;
  for (std::size_t turn = 0; turn < 2 * guesses.size() && !problem.manifest.validators.empty();
       ++turn) {
    const std::string guess = guesses[turn % guesses.size()];
    const Rules rules = rules_of(problem, guess);
    const Id id = rules[0].bounded;
    Interval range = kInt64;
    for (const Rule& rule : rules)
      range = range & (rule.bounded == id ? rule.range : Interval{1, 0});
    if (id == kNone || range.empty() || range.hi < 1 ||
        problem.format().variables[id].decimals > 0 ||
        problem.format().variables[id].kind == VariableKind::Character ||
        std::ranges::contains(setup.settings.where, guess))
      continue;
    if (const Interval wider = accepted_range(setup, guesses, guess, id, range); wider != range)
      weaken(guesses, {guess, bounds_text(problem.format(), id, wider)});
  }
}

std::vector<Loosening> likely_loosenings(const LoadedProblem& problem, const Constraints& guesses,
                                         const std::vector<Input>& samples) {
  const Format& format = problem.format();
  std::vector<Loosening> found;
  for (const std::string& guess : guesses) {
    const Rules rules = rules_of(problem, guess);
    const Expr& condition = rules[0].condition;
    const Id last = condition.needs - 1;
    const bool rises = is_structure(condition, "increasing");
    if (are_limits(rules)) {
      if (auto lower = down_to_one(problem, guess)) found.push_back(std::move(*lower));
    } else if ((rises || is_structure(condition, "distinct")) && condition.args.size() == 1) {
      if (collisions_by_chance(guessed_spec(problem), last, samples) < kTellingCollisions)
        found.push_back({guess, rises ? replace_all(guess, "increasing(", "sorted(") : ""});
    } else if (has_op(condition, Op::Sum) && format.is_letters(last)) {
      found.push_back({guess, ""});
    }
  }
  return found;
}

Departures::Departures(const LoadedProblem& problem, Constraints guesses,
                       const Loosening& loosening)
    : broken_(rules_of(problem, loosening.guess)) {
  weaken(guesses, loosening);
  if (std::optional<Spec> spec = try_stating(problem, guesses))
    generator_.emplace(problem, std::move(*spec));
}

std::optional<Case> Departures::draw(Dice& dice) {
  for (int tries = 0; generator_ && tries < kDrawsToDepart; ++tries) {
    std::optional<Case> input = generator_->try_fresh(dice, dice.between(1, 12), 2);
    if (input && find_violation(input->problem().format(), broken_, input->input())) return input;
  }
  return std::nullopt;
}

}  // namespace crosscheck
