#include "harness/library/search/kept_cases.hpp"

#include <gtest/gtest.h>

#include <climits>

namespace crosscheck::library {
namespace {

void keep_batch(KeptCases& kept, std::size_t worker, const std::vector<DrawnCase>& plans) {
  CasePacker packer(kept.room_for(worker));
  for (const DrawnCase& plan : plans) packer.add(plan);
  kept.add(worker, packer.batch());
}

std::string facts_of(const DrawnCase& plan) {
  const Style& style = plan.style;
  return testing::PrintToString(std::tuple(plan.seed, plan.number, plan.size, plan.usual_size,
                                           static_cast<int>(style.kind), style.runs, style.sweep,
                                           plan.choices.empty() ? "" : text_of(plan.choices)));
}

std::vector<std::string> taken_from(const KeptCases& kept) {
  CaseUnpacker unpacker(kept);
  std::vector<std::string> all;
  for (DrawnCase plan; unpacker.take(plan);) all.push_back(facts_of(plan));
  return all;
}

TEST(KeptCases, ComeBackWholeInTheOrderOfTheirBatches) {
  const Choices tree = parse_choices("258((2 7 18446744073709551615) 5)").value();
  const Style shaped{.kind = Style::Kind::Shaped, .runs = 90, .sweep = 60'000};
  const std::vector<DrawnCase> plans{
      {.seed = 7,
       .number = 0,
       .size = 3,
       .choices = no_choices(3),
       .style = {Style::Kind::Uniform}},
      {.seed = 7, .number = 900, .size = 258, .choices = tree, .style = shaped, .usual_size = 100},
      {.seed = 8, .number = 2, .size = 0, .usual_size = 0},
      {.seed = 7, .number = UINT64_MAX, .size = 100, .choices = no_choices(100)}};
  KeptCases kept;
  kept.add_worker(7);
  kept.add_worker(8);
  keep_batch(kept, 0, {plans[0], plans[1]});
  keep_batch(kept, 1, {});
  keep_batch(kept, 1, {plans[2]});
  keep_batch(kept, 0, {plans[3]});
  EXPECT_EQ(kept.count(), plans.size());
  std::vector<std::string> wanted(plans.size());
  std::ranges::transform(plans, wanted.begin(), facts_of);
  EXPECT_EQ(taken_from(kept), wanted);
}

TEST(KeptCases, AreForgottenWhenASearchStartsAgain) {
  KeptCases kept;
  kept.add_worker(7);
  keep_batch(kept, 0, {{.number = 1}, {.number = 2}});
  kept.clear();
  keep_batch(kept, 0, {{.number = 3}});
  EXPECT_EQ(kept.count(), 1);
  EXPECT_EQ(taken_from(kept), std::vector{facts_of({.seed = 7, .number = 3})});
}

TEST(KeptCases, KeepWithinTheirRoom) {
  constexpr std::size_t kRoom = 1000;
  DrawnCase plan{.number = UINT64_MAX, .size = INT_MAX, .choices = no_choices(INT_MAX)};
  plan.choices.resize(20, {.bits = UINT64_MAX, .depth = UINT32_MAX, .kind = Choice::Kind::Raw});
  std::string memory(2 * kRoom, '.');
  CasePacker packer({memory.data(), kRoom});
  for (int left = 10; left > 0; --left) packer.add(plan);
  EXPECT_EQ(packer.batch().cases, 3);
  EXPECT_EQ(memory.substr(kRoom), std::string(kRoom, '.'));
}

}  // namespace
}  // namespace crosscheck::library
