// Runs what the user's generator prints.
#include <fmt/format.h>

#include "harness/check/stages/stages.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kSmallUnit = 8;  // So that a few slow outputs still reach every worker.
constexpr std::ptrdiff_t kMostNamed = 3;

// The outputs for its first seeds, the smallest first.
Spent try_first_outputs(Context& context, const Allowance& allowance) {
  Setup& setup = context.setup;
  ProblemReport& report = context.findings.report;
  std::vector<std::pair<Size, Case>> cases;
  std::vector<std::string> illegal;
  std::set<std::uint64_t> hashes;
  std::size_t outputs = 0;
  for (const Example& example : setup.examples.all()) {
    if (!example.generated) continue;
    ++outputs;
    try {
      Case input = setup.reader.parse(example);
      if (hashes.insert(hash_text(input.text())).second)
        cases.emplace_back(size_of(setup.problem.format(), input.input()), std::move(input));
    } catch (const InvalidInput& error) {
      if (!setup.reader.lies_elsewhere(example.text)) illegal.emplace_back(error.what());
    }
  }
  if (hashes.size() == 1 && illegal.empty() && outputs > 1)
    report.warnings.emplace_back(
        "the generator printed the same input for each of its first seeds; it gets a seed as its "
        "first argument");
  std::ranges::stable_sort(cases, [](const auto& a, const auto& b) { return a.first < b.first; });
  SweepRules rules = context.rules_for(allowance);
  rules.cases =
      setup.problem.inference ? cases.size() : std::min<std::uint64_t>(rules.cases, cases.size());
  rules.unit = kSmallUnit;
  rules.disputed = [&](const Dispute& dispute) {
    illegal.push_back(cases[dispute.number].second.example + ": " + dispute.said);
  };
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &cases[number].second, nullptr, "the generator"};
  };
  const bool complete = context.sweep("trying the generator's inputs on", {offer}, rules);
  if (setup.problem.inference && !complete)
    context.findings.searched = context.state.finished = true;
  if (illegal.empty()) return {};
  const std::string message = fmt::format(
      "{} of the generator's first {} seeds gave no legal input:\n{}", illegal.size(), outputs,
      join({illegal.begin(), illegal.begin() + std::min(std::ssize(illegal), kMostNamed)}, "\n"));
  illegal.size() == outputs ? report.fail(kBadCall, message) : report.warnings.push_back(message);
  setup.examples.complaint.add("");
  return {};
}

bool is_only_source(const Context& context) {
  return !context.setup.may_guess() && context.setup.examples.generator() != nullptr &&
         !context.budget.is_spent() && !context.all_failed();
}

Spent try_random_seeds(Context& context, const Allowance& allowance) {
  const Generate generate = context.setup.examples.generating();
  std::optional<Case> made;
  Choices parent;
  std::uint64_t unit = kEndless;
  const auto offer = [&](std::uint64_t number) {
    if (std::exchange(unit, number / kUnit) != number / kUnit) parent.clear();
    Dice dice{rc::Random({context.setup.settings.seed, number, 0, 0})};
    made = next_generated(generate, dice, parent);
    return Offer{true, made ? &*made : nullptr, nullptr, "the generator"};
  };
  context.sweep("searching", {offer}, context.rules_for(allowance));
  return {allowance.cases};
}

template <bool Inferred>
bool has_generator(const Context& context) {
  return context.setup.problem.inference.has_value() == Inferred &&
         context.setup.examples.generator() != nullptr;
}

}  // namespace

const Stage kFirstOutputs{has_generator<false>, try_first_outputs};
const Stage kOutputsBeforeGuesses{has_generator<true>, try_first_outputs};
const Stage kGeneratorAlone{is_only_source, try_random_seeds};

}  // namespace crosscheck
