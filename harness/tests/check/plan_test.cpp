#include "harness/check/stages/plans.hpp"
#include "harness/tests/check/lists_problem.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

ProblemReport check_lists(const std::string& solver, const std::vector<std::string>& without) {
  Settings settings{.solvers = {solver}, .seed = 1, .case_budget = 100, .no_save = true};
  settings.without = without;
  settings.without.emplace_back(kReplayPart);
  Setup setup(lists_problem(), settings);
  return check_problem(setup);
}

std::vector<Allowance> granted;

Spent take_ten(Context& /*context*/, const Allowance& allowance) {
  granted.push_back(allowance);
  return {10};
}

constexpr Stage kTakesTen{always, take_ten};
constexpr Stage kNeverApplies{[](const Context&) { return false; }, take_ten};
constexpr Stage kFinishes{always, [](Context& context, const Allowance&) {
                            context.state.finished = true;
                            return Spent{};
                          }};

double plan_time = 0;

// It works for as long as it may. Past its deadline, the work is given up.
constexpr Stage kDawdles{always, [](Context&, const Allowance& allowance) {
                           granted.push_back(allowance);
                           plan_time = std::max(plan_time, allowance.deadline);
                           return Spent{};
                         }};

std::vector<Allowance> grants_of(const Plan& plan, Budget::Total total) {
  plan_time = 0;
  Settings settings;
  settings.without = {"unwanted"};
  Setup setup(lists_problem(), settings);
  Context context(setup, {}, {.budget = total, .clock = [] { return plan_time; }});
  granted.clear();
  carry_out(plan, context);
  return granted;
}

TEST(Plan, SkipsWhatDoesNotApplyOrIsLeftOutAndChargesTheRest) {
  const Share rest{Share::Kind::Rest};
  const auto grants = grants_of({{"", &kTakesTen, rest},
                                 {"", &kNeverApplies, rest},
                                 {"unwanted", &kTakesTen, rest},
                                 {"wanted", &kTakesTen, rest},
                                 {"", &kFinishes, rest},
                                 {"", &kTakesTen, rest},
                                 {"", &kTakesTen, {Share::Kind::Extra}}},
                                {100});
  ASSERT_EQ(grants.size(), 3U);
  EXPECT_EQ((std::array{grants[0].cases, grants[1].cases, grants[2].cases}),
            (std::array<std::uint64_t, 3>{100, 90, 80}));
}

TEST(Plan, ReservesTimeOnlyForStagesThatWillRun) {
  const Share tenth{Share::Kind::Reserved, 0.1};
  const auto grants = grants_of({{"", &kTakesTen, {Share::Kind::Rest}},
                                 {"", &kTakesTen, tenth},
                                 {"", &kNeverApplies, tenth},
                                 {"unwanted", &kTakesTen, tenth}},
                                {.seconds = 100});
  EXPECT_EQ(grants.at(0).seconds, 90);
}

TEST(Plan, WithATimeACheckEndsWithinATwentiethMoreHoweverSlowItsStagesAre) {
  for (const Plan& real : {kCheck, kCompare, kVerify}) {
    Plan slow;
    // Replaying and shrinking are outside the time.
    for (const PlanRow& row : real) {
      if (row.time.kind != Share::Kind::Extra) slow.push_back({"", &kDawdles, row.time});
    }
    EXPECT_EQ(grants_of(slow, budget_of({.seconds = 3}, 100, 600)).size(), slow.size());
    EXPECT_GE(plan_time, 3);
    EXPECT_LE(plan_time, 3.151);
  }
}

TEST(Plan, ACheckRunsItsNumberOfCasesWhicheverStageIsLeftOut) {
  for (const std::string& name : optional_parts()) {
    const ProblemReport report = check_lists("right", {name});
    EXPECT_EQ(report.results.at(0).cases, 100U) << name;
  }
}

TEST(Plan, OnlyTheLargeStageFindsAFaultAtFullSize) {
  EXPECT_EQ(check_lists("wrong-if-longest", {"shrink"}).results.at(0).failures.size(), 1U);
  EXPECT_TRUE(check_lists("wrong-if-longest", {"large"}).results.at(0).failures.empty());
}

TEST(Plan, AFailureIsShrunkUnlessThatStageIsLeftOut) {
  EXPECT_EQ(check_lists("wrong", {"small"}).results.at(0).failures.at(0).text, "3\n0 0 0\n");
  EXPECT_EQ(check_lists("wrong", {"small", "shrink"}).results.at(0).failures.at(0).shrinkage.tokens,
            3001U);
}

}  // namespace
}  // namespace crosscheck
