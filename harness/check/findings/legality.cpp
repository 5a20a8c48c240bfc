// What vouches for a failing input, and how it differs from all that the user has brought.
#include <fmt/format.h>

#include "harness/check/findings/failure_log.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

std::string departure_by(const Format& format, const Input& input, const Violation& violation) {
  const Rule& rule = *violation.rule;
  if (rule.bounded == kNone) {
    const std::string subject = what_breaks(format, input, violation);
    return subject.empty() ? "it breaks what yours have: " + rule.source.text
                           : subject + "; yours have " + rule.source.text;
  }
  const Variable& variable = format.variables[rule.bounded];
  const std::int64_t value = input.columns[rule.bounded][violation.row];
  const char* sign = rule.range.single() ? "==" : value < rule.range.lo ? ">=" : "<=";
  return fmt::format("{0} is {1}; yours have {0} {2} {3}", format.label(rule.bounded),
                     show_value(variable, value), sign,
                     show_value(variable, rule.range.clamp(value)));
}

std::vector<std::string> departures_from(const LoadedProblem& problem, const Input& input,
                                         bool heeds_limits) {
  std::vector<std::string> departures;
  const Format& format = problem.format();
  for (const Rule& rule : parse_rules(format, snippets_of(problem.inference.value().common, ""))) {
    const Rules one{rule};
    if (const auto violation = find_violation(format, one, input);
        violation && (heeds_limits || !rule.is_limit()))
      departures.push_back(departure_by(format, input, *violation));
  }
  return departures;
}

}  // namespace

Legality legality_of(const Setup& setup, const Failure& failure, const SavedCase* from) {
  const std::optional<Inference>& inference = setup.problem.inference;
  if (!inference) return Legality::Described;
  const auto same = std::ranges::find_if(inference->examples, [&](const Example& example) {
    return example.name == failure.example || example.text == failure.text;
  });
  if (same != inference->examples.end())
    return same->generated ? Legality::Generated : Legality::Given;
  // A generator's own limits are wider than those that it has happened to reach.
  if (!failure.example.empty() &&
      (!failure.is_edited || departures_from(setup.problem, failure.input, false).empty()))
    return Legality::Generated;
  if (!setup.problem.manifest.validators.empty()) return Legality::Validated;
  if (from == nullptr) return Legality::Guessed;
  const auto saved = std::ranges::find(kLegalityNames, from->origin.legality);
  if (saved != kLegalityNames.end()) return static_cast<Legality>(saved - kLegalityNames.begin());
  return from->in_corpus ? Legality::Guessed : Legality::Given;
}

std::vector<std::string> departures_of(const LoadedProblem& problem, const Failure& failure) {
  if (failure.standing.legality != Legality::Guessed) return {};
  return departures_from(problem, failure.input, !failure.is_edited);
}

}  // namespace crosscheck
