#include "harness/check/setup/judges.hpp"

namespace crosscheck {
namespace {

// What problem.toml says overrides the site.
AnswerRules answer_rules_for(const Manifest& manifest, const std::string& site, bool exact) {
  const TomlTable rules = site.empty() ? TomlTable::parse("", "") : site_settings(site);
  AnswerRules comparison{exact, manifest.answer_separators, manifest.float_tolerance};
  comparison.keeps_spaces = manifest.keeps_spaces;
  comparison.shares = manifest.tolerance_shares;
  comparison.reals_only = !comparison.tolerance && rules.has("real_tolerance");
  if (comparison.reals_only) comparison.tolerance = rules.number("real_tolerance");
  comparison.ignore_case = manifest.ignore_case.value_or(rules.flag("ignore_case").value_or(false));
  if (!manifest.ignore_case) comparison.any_case = rules.texts("any_case");
  comparison.lines = rules.has("lines") && !comparison.tolerance && !comparison.ignore_case &&
                     comparison.separators.empty();
  return comparison;
}

}  // namespace

Oracle& Judges::oracle() {
  if (!oracle_)
    oracle_.emplace(problem_, builds_.trusted_options(), builds_.trusted_program_options(),
                    answer_rules_for(problem_.manifest, selection_.site(), settings_.exact));
  return *oracle_;
}

std::deque<Helper>& Judges::validators() {
  const Manifest& manifest = problem_.manifest;
  while (validators_.size() < manifest.validators.size())
    validators_.emplace_back(problem_, "validator", manifest.validators[validators_.size()],
                             manifest.validator_style, builds_.trusted_options(), settings_.cold);
  return validators_;
}

Tester Judges::tester(Voters& voters) {
  std::vector<Judge> judges{oracle_judge(oracle()), stored_answer_judge(oracle()),
                            checker_judge(oracle(), vote_judge(oracle(), voters)),
                            vote_judge(oracle(), voters), limits_judge()};
  if (const Manifest& manifest = problem_.manifest; manifest.is_interactive()) {
    if (!interactor_)
      interactor_.emplace(problem_, "interactor", manifest.interactor, manifest.interactor_style,
                          builds_.trusted_options(), true);
    judges = {interactive_judge(
        oracle(), *interactor_,
        settings_.solvers.size() > 1 || std::ranges::any_of(settings_.solvers, is_folder))};
  }
  if (!settings_.property.empty()) judges = {property_judge(problem_, settings_.property)};
  return {std::move(judges), validators()};
}

}  // namespace crosscheck
