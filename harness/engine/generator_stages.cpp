// The stages of a search that take their inputs from the user's generator alone.
#include <fmt/format.h>

#include <set>

#include "harness/engine/run.hpp"
#include "harness/spec/read.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kFirstOutputsShare = 0.4;
constexpr std::uint64_t kSmallUnit = 8;
constexpr std::ptrdiff_t kMostNamed = 3;

}  // namespace

void Run::try_first_outputs(SweepPlan plan) {
  std::vector<std::pair<Size, Case>> cases;
  std::vector<std::string> illegal;
  std::set<std::uint64_t> hashes;
  std::size_t outputs = 0;
  for (const Example& example : setup_.examples()) {
    if (!example.generated) continue;
    ++outputs;
    try {
      Case input = setup_.parse(example);
      if (hashes.insert(input.hash()).second)
        cases.emplace_back(size_of(setup_.problem.format(), input.input()), std::move(input));
    } catch (const InvalidInput& error) {
      if (!setup_.lies_elsewhere(example.text)) illegal.emplace_back(error.what());
    }
  }
  if (hashes.size() == 1 && illegal.empty() && outputs > 1)
    report_.warnings.emplace_back(
        "the generator printed the same input for each of its first seeds; it gets a seed as its "
        "first argument");
  std::ranges::stable_sort(cases, [](const auto& a, const auto& b) { return a.first < b.first; });
  plan.cases = std::min<std::uint64_t>(plan.cases, cases.size());
  plan.seconds = budget_.share(kFirstOutputsShare);
  plan.unit = kSmallUnit;
  plan.waste_ratio = 0;
  plan.rations = false;
  plan.disputed = [&](const Dispute& dispute) {
    illegal.push_back(cases[dispute.number].second.example + ": " + dispute.said);
  };
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &cases[number].second, nullptr, "the generator"};
  };
  sweep("trying the generator's inputs on", {offer}, plan, static_cast<double>(plan.cases));
  if (illegal.empty()) return;
  const std::string message = fmt::format(
      "{} of the generator's first {} seeds gave no legal input:\n{}", illegal.size(), outputs,
      join({illegal.begin(), illegal.begin() + std::min(std::ssize(illegal), kMostNamed)}, "\n"));
  illegal.size() == outputs ? report_.fail(kBadCall, message) : report_.warnings.push_back(message);
  setup_.complaint.add("");
}

void Run::try_generator_alone(SweepPlan plan) {
  if (setup_.generator() == nullptr || budget_.is_spent()) return;
  Dice dice{rc::Random(setup_.settings.seed)};
  const std::uint64_t first = kFirstSeeds + 1 + dice.below(INT32_MAX / 2);
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    made = setup_.generated(first + number);
    return Offer{true, made ? &*made : nullptr, nullptr, "the generator"};
  };
  plan.seconds = budget_.all_but(0);
  plan.waste_ratio = 0;
  sweep("searching", {offer}, plan, static_cast<double>(plan.cases));
}

}  // namespace crosscheck
