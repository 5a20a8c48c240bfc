// Edits to choices, with RapidCheck left out: the "generator" here reads a list of numbers.
#include <gtest/gtest.h>

#include <numeric>
#include <set>
#include <span>

#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"

namespace crosscheck {
namespace {

Choices choices_of_list(const std::vector<int>& items) {
  Choices choices = no_choices(100);
  choices.push_back({.depth = 1});
  choices.push_back({items.size(), 0, 100, 2, Choice::Kind::Length});
  for (const int item : items)
    choices.push_back({static_cast<std::uint64_t>(item), -1000, 1000, 2, Choice::Kind::Number});
  return choices;
}

std::vector<int> list_of_choices(const Choices& choices) {
  const std::vector<Place> parts =
      choices.size() > 1 ? children_of(choices, 1) : std::vector<Place>();
  std::vector<int> items(parts.empty() ? 0 : choices[parts[0]].bits % (size_of(choices) + 1));
  for (std::size_t i = 0; i < items.size() && i + 1 < parts.size(); ++i)
    items[i] = static_cast<int>(Choice{choices[parts[i + 1]].bits, -1000, 1000}.value());
  return items;
}

std::vector<int> shrunk_list(const std::vector<int>& start,
                             const std::function<bool(const std::vector<int>&)>& fails,
                             Patience patience = {}) {
  std::vector<int> best = start;
  shrink_choices(choices_of_list(start),
                 {[&](const Choices& choices) {
                    const std::vector<int> items = list_of_choices(choices);
                    return fails(items) ? std::optional(choices_of_list(items)) : std::nullopt;
                  },
                  [&](const Choices& choices) { best = list_of_choices(choices); },
                  [] { return true; }, 100, patience});
  return best;
}

TEST(Choices, TextIsReadBackAsItWasWritten) {
  for (const char* text : {"100((2 7 18446744073709551614) 5)", "0", "3(() 4(5 ()) ((6)))"})
    EXPECT_EQ(text_of(parse_choices(text).value()), text);
  EXPECT_EQ(text_of(choices_of_list({7, -2}), 1), "(2 7 -2)");
  for (const char* text :
       {"", "(1 2", "1 2", "(1,2)", "(1))", "99999999999999999999", "(1  2)", "-"})
    EXPECT_FALSE(parse_choices(text)) << text;
}

TEST(Choices, ALengthKeepsItsValueAtAnotherSize) {
  Choices choices = *parse_choices("10((1102 5 6))");
  mark_lengths(choices);
  resize(choices, 100);
  EXPECT_EQ(text_of(choices), "100((2 5 6))");
  EXPECT_TRUE(repeat_items(choices, 2, 5, 100));
  EXPECT_EQ(text_of(choices), "100((5 5 6 5 6 5))");
  EXPECT_FALSE(add_to_length(choices, 2, 96, 100));
}

TEST(Choices, MutationsKeepATreeWithinItsSize) {
  Dice dice{rc::Random(1)};
  const Choices other = choices_of_list({1, 2, 3});
  const std::vector<std::string> words{"word"};
  int changed = 0;
  for (int round = 0; round < 3000; ++round) {
    Choices choices =
        round % 2 == 0 ? choices_of_list({5, -6}) : *parse_choices("9((1 (2 3 4)) 8 (0))");
    mark_lengths(choices);
    const Choices before = choices;
    for (int edits = 0; edits < 3; ++edits) mutate(choices, dice, {other, words, 200});
    ASSERT_LE(size_of(choices), 200);
    for (Place at = 1; at < choices.size(); ++at)
      ASSERT_TRUE(choices[at].depth > 0 && choices[at].depth <= choices[at - 1].depth + 1)
          << text_of(before);
    changed += choices == before ? 0 : 1;
  }
  EXPECT_GT(changed, 2900);
}

TEST(Choices, AListOfPairsIsFilledWithTwoOrThreeOfThem) {
  Choices pairs = *parse_choices("100((4 (11 12) (13 14) (15 16) (17 18)) 5)");
  mark_lengths(pairs);
  Dice dice{rc::Random(1)};
  std::set<std::size_t> kinds;
  for (int round = 0; round < 200; ++round) {
    Choices choices = pairs;
    if (!keep_to_few_items(choices, dice)) continue;
    const std::vector<Place> parts = children_of(choices, 1);
    ASSERT_EQ(choices[parts[0]].bits, parts.size() - 1);
    ASSERT_EQ(choices.back(), pairs.back());
    std::set<std::string> items;
    for (const Place item : std::span(parts).subspan(1)) items.insert(text_of(choices, item));
    if (parts.size() > 20) kinds.insert(items.size());
  }
  EXPECT_EQ(kinds, (std::set<std::size_t>{1, 2, 3}));
  Choices plain = choices_of_list({1, 2, 3});
  EXPECT_FALSE(keep_to_few_items(plain, dice));
  Choices after_empty = parse_choices("20((0) (11 12) (21 22))").value();
  mark_lengths(after_empty);
  ASSERT_EQ(after_empty[2].kind, Choice::Kind::Length);
  for (int round = 0; round < 200; ++round) ASSERT_FALSE(keep_to_few_items(after_empty, dice));
}

TEST(Choices, EveryStyleStaysInRangeAndReachesBothEnds) {
  Dice dice{rc::Random(1)};
  for (const Choice& wanted : {Choice{0, INT64_MIN, INT64_MAX, 1, Choice::Kind::Number},
                               Choice{0, 0, UINT64_MAX, 1, Choice::Kind::Number},
                               Choice{0, 0, 0, 1, Choice::Kind::Number}}) {
    Interval seen = Interval::none();
    for (int round = 0; round < 300; ++round) {
      Choice choice = wanted;
      Filler(draw_style(dice), 100, Dice::from_bits(dice.next())).fill(choice);
      seen = seen | Interval::point(choice.value());
    }
    EXPECT_TRUE(seen == wanted.range());
  }
}

TEST(Choices, AHundredSweepsLeaveNoGapOfFourOrdersAtEitherEnd) {
  for (const std::uint16_t first : {1, 777, 50'000}) {
    std::set<int> seen;
    for (std::uint16_t sweep = first; sweep < first + 100; ++sweep) {
      Choice choice{0, 0, UINT64_MAX, 1, Choice::Kind::Number};
      Filler({.kind = Style::Kind::Shaped, .sweep = sweep}, 100, Dice::from_bits(sweep))
          .fill(choice);
      seen.insert({std::bit_width(choice.bits), -std::bit_width(~choice.bits)});
    }
    for (int order = -64; order <= 60; ++order)
      EXPECT_LT(*seen.lower_bound(order), order + 4) << first;
  }
}

TEST(Choices, ShrinkToTheSimplest) {
  using List = std::vector<int>;
  const auto sum = [](const List& a) { return std::accumulate(a.begin(), a.end(), 0); };
  EXPECT_EQ(shrunk_list({900, -7, 400, 333}, [&](const List& a) { return sum(a) >= 1200; }),
            (List{200, 1000}));
  EXPECT_EQ(shrunk_list({-900, 17, 5}, [](const List& a) { return !std::ranges::is_sorted(a); }),
            (List{0, -1}));
  EXPECT_EQ(shrunk_list({3, 977, 976},
                        [](const List& a) {
                          return a.size() > 1 && a.back() > 50 && a[a.size() - 2] == a.back() + 1;
                        }),
            (List{52, 51}));
}

TEST(Choices, ShrinkPastALocalMinimumWithPatience) {
  using List = std::vector<int>;
  const auto is_whole_blocks = [](const List& a) { return a.size() % 11 == 1 && a.back() == 5; };
  const List blocks(56, 5);
  EXPECT_GT(shrunk_list(blocks, is_whole_blocks).size(), 1);
  EXPECT_EQ(shrunk_list(blocks, is_whole_blocks, {20'000}), List{5});

  // An item can go only if the first one rises.
  const auto starts_with_its_key = [](const List& a) {
    return a.size() > 3 && a[0] == 3 * (9 - std::ssize(a)) && a[1] == 0 && a[2] == 0;
  };
  const List keyed{3, 0, 0, 0, 0, 0, 0, 0};
  EXPECT_EQ(shrunk_list(keyed, starts_with_its_key), keyed);
  EXPECT_EQ(shrunk_list(keyed, starts_with_its_key, {200'000}), (List{15, 0, 0, 0}));
}

}  // namespace
}  // namespace crosscheck
