#include "harness/library/variants/agreement.hpp"

#include <fmt/format.h>

#include "crosscheck/agree.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/run/attempt.hpp"
#include "harness/library/variants/placements.hpp"

namespace crosscheck::library {

AgreementCheck::AgreementCheck(const detail::Agreement& agreement)
    : agreement_(agreement),
      functions_{&agreement.oracle.function},
      property_{.check = [this] { check_case(); },
                .options = agreement.options,
                .oracle = agreement.oracle.name,
                .file = agreement.line.file,
                .line = agreement.line.number} {
  for (const detail::NamedFunction& variant : agreement.variants) {
    (variant.runs_here ? property_.variants : property_.skipped).push_back(variant.name);
    if (variant.runs_here) functions_.push_back(&variant.function);
  }
  for (const detail::Function* function : functions_) callers_.emplace_back(*function);
  for (const detail::Supply& input : agreement.inputs)
    inputs_.push_back(input.gen.as(
        agreement.has_generator ? "input" : fmt::format("argument {}", inputs_.size() + 1)));
  property_.fixed_draws = inputs_.size();
  property_.takes_any_values = !agreement.has_generator;
  placements_.resize(agreement.oracle.function.arguments.size());
  for (std::size_t i = 0; i < placements_.size(); ++i) {
    if (has_views(functions_, i))
      placements_[i] = placements().as(fmt::format("place of argument {}", i + 1));
  }
}

void AgreementCheck::check_case() {
  std::vector<detail::Value> values;
  values.reserve(inputs_.size());
  for (std::size_t i = 0; i < inputs_.size(); ++i)
    values.push_back(given_as(draw_in_case(inputs_[i]), agreement_.inputs[i].emplace));
  // An empty tuple is a draw with no argument, and has a placement too.
  std::vector<detail::Placement> places(placements_.size() + 1);
  for (std::size_t i = 0; i < placements_.size(); ++i) {
    if (const auto& gen = placements_[i])
      places[i] = draw_in_case(*gen).value.get<detail::Placement>();
  }
  const CallInputs inputs{values.data(), places.data()};
  Caller& oracle = callers_[0];
  const Cleared oracle_cleared(oracle);
  begin_oracle();
  if (oracle.call(inputs, nullptr, true) == Caller::Ending::Refused) oracle.discard_case();
  const bool threw = oracle.ending() == Caller::Ending::Threw;
  if (threw) note_oracle_threw();
  for (std::size_t i = 0; i + 1 < callers_.size(); ++i) {
    if (!begin_variant(i)) continue;
    Caller& variant = callers_[i + 1];
    const Cleared cleared(variant);
    // One variant's precondition must not keep the case from the others.
    if (variant.call(inputs, nullptr, threw) == Caller::Ending::Refused) {
      note_declined(i);
    } else if (const auto found = variant.difference_from(
                   oracle, inputs, {agreement_.options.tolerance, agreement_.predicate})) {
      detail::fail_case(*found);
    }
  }
}

detail::Ending all_skipped(const std::vector<std::string>& names) {
  return {detail::Ending::Type::Skipped,
          "no variant can run here: " + printable(join(names, ", ")) + "\n"};
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

void run_agreement(const Agreement& agreement) {
  const library::AgreementCheck check(agreement);
  const DrawnProperty& property = check.property();
  deliver(agreement.variants.empty()  ? Ending{Ending::Type::Failed, "agree() was given no variant"}
          : property.variants.empty() ? library::all_skipped(property.skipped)
                                      : check_property(property),
          agreement.line.file, agreement.line.number);
}

}  // namespace crosscheck::detail
