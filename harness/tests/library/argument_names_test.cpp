#include <gtest/gtest.h>

#include "harness/library/run/argument_names.hpp"

namespace crosscheck::library {
namespace {

using Names = std::vector<std::string>;

TEST(ArgumentNames, AreTheLastWordsOfTheDeclarations) {
  EXPECT_EQ(argument_names("(const std::map<int, int>& sizes, char* text, Point const p)"),
            (Names{"sizes", "text", "p"}));
  EXPECT_EQ(argument_names("[&, n = 1] (std::function<int(int, int)> f) { return f(1, 2); }"),
            Names{"f"});
}

TEST(ArgumentNames, ATypeAloneHasNone) {
  EXPECT_EQ(
      argument_names("(int, unsigned long, const Point, Point const, std::string, const List&)"),
      Names(6));
}

TEST(ArgumentNames, AnEmptyListOrAnyOtherExpressionGivesNothing) {
  for (const char* source : {"()", "(void)", "( )", "my_property", "", "[] { return true; }"})
    EXPECT_EQ(argument_names(source), Names()) << source;
}

}  // namespace
}  // namespace crosscheck::library
