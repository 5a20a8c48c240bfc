#include "harness/commands/report/report.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

Report report_of(const SolverResult& result) {
  return {.problems = {{.problem = "p", .profile = "default", .results = {result}}}};
}

TEST(Report, OnlyTheFieldSaysThatASolverDoesNotCompile) {
  SolverResult result{.solver = "a.c", .error = "oracle.c does not compile:"};
  EXPECT_TRUE(says(as_csv(report_of(result)), ",error,no-verdict,"));
  result.error = "any words";
  result.does_not_compile = true;
  EXPECT_TRUE(says(as_csv(report_of(result)), ",error,does-not-compile,"));
}

TEST(Report, LinesThatNeverRanAreANoteInEveryForm) {
  const Report report = report_of({.solver = "a.c", .cases = 5, .lines_not_run = {{4, 9, 10, 11}}});
  for (const std::string& text :
       {as_text(report.problems[0], false), as_json(report), as_junit(report), as_html(report)})
    EXPECT_TRUE(says(text, "no traced case ran lines 4, 9-11"));
}

TEST(Report, AFailureSetsTheStatusAndTheHeadline) {
  Failure failure{{.seen = {Verdict::WrongAnswer}}};
  failure.discovery.after_cases = 37;
  failure.shrinkage = {212, 13};
  const Report report = report_of({.solver = "a.c", .failures = {failure}});
  EXPECT_EQ(report.status(), kSolverFailed);
  EXPECT_EQ(verdict_of(report), "failed: 1 of 1 solver");
  EXPECT_EQ(headline(failure), "wrong answer after 37 cases, shrunk from 212 tokens to 13");
}

}  // namespace
}  // namespace crosscheck
