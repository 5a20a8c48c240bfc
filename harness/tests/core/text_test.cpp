#include "harness/core/support/file_names.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(FileNames, AnAnswerIsToldByAWholeWord) {
  for (const char* name : {"out/1.txt", "1ans", "sampleOut2.txt", "sampleoutput.txt", "EXPECTED"})
    EXPECT_TRUE(names_an_answer(name)) << name;
  for (const char* name : {"routes1.txt", "transfer2.txt", "layout/1", "means.txt", "timeout"})
    EXPECT_FALSE(names_an_answer(name)) << name;
}

TEST(Layout, AWideLetterTakesTwoColumns) {
  EXPECT_EQ(align({{"민수", "1"}, {"éa", "2"}}), (Texts{"민수  1", "éa    2"}));
}

TEST(Text, TheLastLinesSayHowManyComeBefore) {
  EXPECT_EQ(last_lines("a\nb\nc\n", 2), "(1 line before this)\nb\nc");
  EXPECT_EQ(last_lines("a\nb", 2), "a\nb");
}

}  // namespace
}  // namespace crosscheck
