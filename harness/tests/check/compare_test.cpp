#include "harness/check/judge/compare.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(AnswerRules, TokensMatchWhateverTheSpacing) {
  EXPECT_TRUE(AnswerRules().same("1 2\n3\n", " 1\r\n2\t3"));
  for (const char* other : {"1 2", "1 2 3 4", "1 23", "1 2 03", "1 2 3.0", ""})
    EXPECT_FALSE(AnswerRules().same("1 2\n3\n", other)) << other;
}

TEST(AnswerRules, ExactCountsEveryByte) {
  const AnswerRules exact{.exact = true};
  EXPECT_TRUE(exact.same("1 2\n", "1 2\n"));
  EXPECT_FALSE(exact.same("1 2\n", "1 2"));
  EXPECT_TRUE(says(exact.difference("1 2\n", "1  2\n"), "byte 3 differs"));
}

TEST(AnswerRules, SeparatorsCountAsSpaces) {
  const AnswerRules lists{.separators = "[],"};
  EXPECT_TRUE(lists.same("1 2\n", "[1,2]"));
  EXPECT_TRUE(lists.same("\n", "[]"));
  EXPECT_FALSE(lists.same("12\n", "[1,2]"));
}

TEST(AnswerRules, AToleranceIsAbsoluteOrRelativeAndOnlyForFiniteNumbers) {
  const AnswerRules near{.tolerance = 1e-3};
  EXPECT_TRUE(near.same("0 2000.0", "0.001 2002"));
  for (const char* other : {"0.0011 2000", "0 2002.1", "nan 2000", "0 inf", "0x 2000", "0"})
    EXPECT_FALSE(near.same("0 2000.0", other)) << other;
}

TEST(AnswerRules, ADifferenceHasItsPlaceAndWhatComesBefore) {
  EXPECT_EQ(AnswerRules().difference("a b\nc d\n", "a b c x"),
            "token 4 (line 2) differs, after 'a b c': expected 'd', got 'x'");
  EXPECT_EQ(AnswerRules().difference("a\n", ""),
            "token 1 (line 1) differs: expected 'a', got the end");
}

}  // namespace
}  // namespace crosscheck
