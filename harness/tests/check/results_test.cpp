#include "harness/check/findings/results.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

SolverResult result_with(const std::string& name, std::uint64_t count, const std::string& note) {
  return {.solver = name,
          .name = name,
          .cases = count,
          .unchecked = count,
          .agreed = count,
          .outside_domain = count,
          .discarded = count,
          .notes = {"in each", note}};
}

TEST(MergedResults, EveryCountAddsUpAndEveryNoteStaysOnce) {
  SolverResult all = result_with("a", 1, "first");
  all.merge(result_with("a", 2, "second"));
  for (const std::uint64_t count :
       {all.cases, all.unchecked, all.agreed, all.outside_domain, all.discarded})
    EXPECT_EQ(count, 3U);
  EXPECT_EQ(all.notes, (Texts{"in each", "first", "second"}));
}

TEST(MergedResults, ALineHasRunIfAnyPartRanIt) {
  SolverResult all;
  all.merge({.lines_not_run = {{3, 5}}});
  all.merge({.lines_not_run = {{5, 8}}});
  EXPECT_EQ(all.lines_not_run, std::vector<std::uint32_t>{5});
}

TEST(MergedResults, AFailureOfAnyPartFailsTheWholeAndIsListedOnce) {
  Failure failure{{.seen = {Verdict::Crash}}, "3fa9"};
  SolverResult all;
  for (int part = 0; part < 2; ++part) all.merge({.failures = {failure}});
  all.merge({});
  EXPECT_EQ(all.status(), Status::Failed);
  EXPECT_EQ(all.failures.size(), 1U);
}

TEST(MergedResults, ASolverThatIsNamedTwiceKeepsBothRows) {
  const ProblemReport part{.results = {result_with("a", 1, ""), result_with("a", 10, "")},
                           .errors = {"bad"},
                           .error_status = kBadCall};
  ProblemReport all;
  all.merge(part);
  all.merge(part);
  ASSERT_EQ(all.results.size(), 2U);
  EXPECT_EQ(all.results[0].cases, 2U);
  EXPECT_EQ(all.results[1].cases, 20U);
  EXPECT_EQ(all.errors, Texts{"bad"});
  EXPECT_EQ(all.error_status, kBadCall);
}

}  // namespace
}  // namespace crosscheck
