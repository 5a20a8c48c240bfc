#include <gtest/gtest.h>

#include <regex>

#include "crosscheck/dice.hpp"
#include "harness/description/structures/automaton.hpp"

namespace crosscheck {
namespace {

bool matches_pattern(const Automaton& automaton, std::string_view text) {
  return automaton.accepts(std::vector<std::int64_t>(text.begin(), text.end()));
}

std::string refusal_of_pattern(const std::string& pattern) {
  try {
    return Automaton(pattern).states() > 0 ? "accepted" : "";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(Pattern, MeansWhatItDoesInEcmaScriptOrIsRefused) {
  constexpr std::array kPieces{"a",      "b",   "-",   "0",   "(",    ")",     "(?:",     "|",
                               "*",      "+",   "?",   "{2}", "{1,}", "{0,2}", "[a-b-0]", "[^a]",
                               "[\\d-]", "\\-", "\\W", ".",   "\\^",  "[",     "^"};
  Dice dice{rc::Random(1)};
  int compared = 0;
  for (int round = 0; round < 1200; ++round) {
    std::string pattern;
    for (std::uint64_t left = 1 + dice.below(6); left > 0; --left) pattern += dice.pick(kPieces);
    std::optional<Automaton> ours;
    try {
      ours.emplace(pattern);
    } catch (const std::invalid_argument&) {
      continue;
    }
    const std::regex theirs(pattern);
    for (int texts = 0; texts < 30; ++texts) {
      std::string text;
      for (std::uint64_t left = dice.below(4); left > 0; --left) text += "ab-0^5"[dice.below(6)];
      ASSERT_EQ(matches_pattern(*ours, text), std::regex_match(text, theirs))
          << pattern << " on " << text;
    }
    ++compared;
  }
  EXPECT_GT(compared, 250);
}

TEST(Pattern, FollowsPythonWhereTheTwoDiffer) {
  EXPECT_TRUE(matches_pattern(Automaton("[]a]{,2}x{"), "]ax{"));
}

TEST(Pattern, ARefusalHasItsPlace) {
  EXPECT_EQ(refusal_of_pattern("(a|b))+c"), "this ) closes nothing, at character 6");
  EXPECT_EQ(refusal_of_pattern("a**"), "there is nothing here to repeat, at character 3");
  EXPECT_EQ(refusal_of_pattern("ab{3,2}"), "this repeat runs backwards, at character 3");
  EXPECT_EQ(refusal_of_pattern(std::string(5000, '(')),
            "groups are nested too deeply, at character 51");
}

TEST(Pattern, OneThatExplodesIsRefusedAndALongOneIsNot) {
  EXPECT_TRUE(
      refusal_of_pattern("[a-z]{0,50}a[a-z]{0,50}").starts_with("its automaton is too large"));
  EXPECT_TRUE(Automaton("[a-z]{1,200}").lengths() == (Interval{1, 200}));
}

}  // namespace
}  // namespace crosscheck
