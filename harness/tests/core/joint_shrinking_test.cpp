// The shrinker's passes for what can go only with a change elsewhere. Each runs alone, as the
// random passes would sometimes do its work.
#include <gtest/gtest.h>

#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/choices/digit_shrinking.hpp"
#include "harness/core/choices/number_shrinking.hpp"
#include "harness/core/choices/piece_shrinking.hpp"
#include "harness/core/choices/tree_shrinking.hpp"

namespace crosscheck {
namespace {

// The arguments of a property.
struct Given {
  std::vector<std::string> texts;
  int number = 0;
};

Choices choices_for(const Given& given) {
  Choices choices = no_choices(100);
  for (const std::string& text : given.texts) {
    choices.push_back({.depth = 1});
    choices.push_back({text.size(), 0, 100, 2, Choice::Kind::Length});
    for (const char byte : text)
      choices.push_back({static_cast<std::uint8_t>(byte), 0, 255, 2, Choice::Kind::Number});
  }
  choices.push_back({static_cast<std::uint64_t>(given.number), 0, 9999, 1, Choice::Kind::Number});
  return choices;
}

Given arguments_in(const Choices& choices) {
  Given made{{}, static_cast<int>(choices.back().value())};
  for (const Choice& choice : choices) {
    if (choice.kind == Choice::Kind::Length) made.texts.emplace_back();
    if (choice.kind == Choice::Kind::Number && choice.depth == 2)
      made.texts.back() += static_cast<char>(choice.value());
  }
  return made;
}

Given after_pass(void (*pass)(BestChoices&), const Given& start, bool (*fails)(const Given&)) {
  EXPECT_TRUE(fails(start));
  const ChoiceTrial trial{[&](const Choices& choices) {
                            return fails(arguments_in(choices)) ? std::optional(choices)
                                                                : std::nullopt;
                          },
                          [](const Choices&) {}, [] { return true; }, 100};
  BestChoices best(choices_for(start), trial);
  for (std::uint64_t before = UINT64_MAX; std::exchange(before, best.gains()) != best.gains();)
    pass(best);
  return arguments_in(best.choices());
}

int first_length(const Given& one) { return static_cast<int>(one.texts[0].size()); }

TEST(JointShrinking, DropsTheBitsThatANarrowingLoses) {
  const Given found = after_pass(lower_each, {{}, 5 * 256 + 119},
                                 [](const Given& one) { return one.number % 256 == 119; });
  EXPECT_EQ(found.number, 119);
}

TEST(JointShrinking, LowersANumberThatMeasuresAList) {
  const Given bits =
      after_pass(remove_and_lower, {{std::string(30, 'a')}, 239},
                 [](const Given& one) { return one.number == 8 * first_length(one) - 1; });
  EXPECT_EQ(bits.number, 7);
  const Given blocks =
      after_pass(remove_and_lower, {{std::string(11, 'a')}, 5632}, [](const Given& one) {
        return one.number == 512 * first_length(one) && first_length(one) > 1;
      });
  EXPECT_EQ(blocks.number, 1024);
  const Given rows =
      after_pass(remove_and_lower, {{std::string(61, 'a')}, 20},
                 [](const Given& one) { return first_length(one) == 3 * one.number + 1; });
  EXPECT_EQ(rows.texts[0], "a");
}

TEST(JointShrinking, MovesDigitsToLowerPlaces) {
  const Given sevens = after_pass(shrink_digits, {{}, 7070}, [](const Given& one) {
    return std::ranges::count(std::to_string(one.number), '7') == 2;
  });
  EXPECT_EQ(sevens.number, 77);
  const Given sum = after_pass(shrink_digits, {{}, 9830}, [](const Given& one) {
    int total = 0;
    for (int rest = one.number; rest > 0; rest /= 10) total += rest % 10;
    return total == 20;
  });
  EXPECT_EQ(sum.number, 299);
}

TEST(JointShrinking, CutsABlockFromBothEnds) {
  const Given found = after_pass(remove_ends, {{"aaaaaaxyzwaaaa"}}, [](const Given& one) {
    return first_length(one) % 7 == 0 && one.texts[0].contains("xyzw");
  });
  EXPECT_EQ(found.texts[0].size(), 7);
}

TEST(JointShrinking, KeepsListsEquallyLong) {
  const Given found = after_pass(remove_from_twins, {{"abcxe", "fghyj"}}, [](const Given& one) {
    const std::size_t at = one.texts[0].find('x');
    return one.texts[0].size() == one.texts[1].size() && at != std::string::npos &&
           one.texts[1][at] == 'y';
  });
  EXPECT_EQ(found.texts, (std::vector<std::string>{"x", "y"}));
}

TEST(JointShrinking, ShortensAPieceInAllItsCopies) {
  const Given found =
      after_pass(remove_from_copies, {{"<banana>banana!", "banana"}}, [](const Given& one) {
        const std::string& word = one.texts[1];
        return word.size() > 1 && one.texts[0] == "<" + word + ">" + word + "!";
      });
  EXPECT_EQ(found.texts[1].size(), 2U);
  // Each letter of this name is in a keyword too.
  const Given named =
      after_pass(remove_from_copies, {{"let tele; use tele"}}, [](const Given& one) {
        const std::string& text = one.texts[0];
        const std::string name = text.substr(text.rfind(' ') + 1);
        return !name.empty() && text == "let " + name + "; use " + name;
      });
  EXPECT_EQ(named.texts[0].size(), std::string("let x; use x").size());
}

// A record is a length, a tag, that many bytes and a full stop.
TEST(JointShrinking, JoinsRecords) {
  const Given joined = after_pass(shrink_fields, {{"\2Txy.\3Tzzy.\1Tx."}}, [](const Given& one) {
    std::string body;
    for (std::string_view rest = one.texts[0]; !rest.empty();) {
      const std::size_t size = rest[0] & 0xff;
      if (rest.size() < size + 3 || rest[1] != 'T' || rest[size + 2] != '.') return false;
      body += rest.substr(2, size);
      rest.remove_prefix(size + 3);
    }
    return body == "xyzzyx";
  });
  EXPECT_EQ(joined.texts[0], "\6Txyzzyx.");
}

// A comma is escaped, and so takes two columns. A character of UTF-8 takes one.
TEST(JointShrinking, TradesPiecesForShorterOnesThatGiveAsMuch) {
  const Given commas = after_pass(trade_pieces, {{"aaaaaa,bb"}}, [](const Given& one) {
    return first_length(one) + std::ranges::count(one.texts[0], ',') == 10;
  });
  EXPECT_EQ(commas.texts[0], ",,,,,");
  const Given counted =
      after_pass(trade_pieces, {{"\11\u20ac\u00e9a\u20ac"}}, [](const Given& one) {
        const std::string body = one.texts[0].substr(1);
        return one.texts[0][0] == std::ssize(body) &&
               std::ranges::count_if(body, [](char c) { return (c & 0xc0) != 0x80; }) == 4;
      });
  EXPECT_EQ(first_length(counted), 5);
}

class Restarts : public testing::Test {
 protected:
  // Two addresses fail, with any text after them, and no edit leads from one to the other.
  std::string shrunk_after(const std::vector<std::string>& finds) {
    const auto trace = std::make_unique<TraceFile>();
    trace->site_count = 1;
    const auto log = std::make_unique<ComparisonLog>();
    Choices latest;
    std::string best = "https://:443/index";
    const auto fails = [&](const Choices& choices) {
      const std::vector<ByteList> lists = byte_lists(choices);
      const std::string text = lists.empty() ? "" : lists[0].bytes;
      latest = choices_for({{text}});
      return text.starts_with("https://:443") || text.starts_with("ws://:80")
                 ? std::optional(latest)
                 : std::nullopt;
    };
    const auto restart = [&](Patience) {
      return Restart{100, choices_for({{finds[restarts++ % finds.size()]}})};
    };
    shrink_choices(choices_for({{best}}),
                   {fails,
                    [&](const Choices& choices) { best = arguments_in(choices).texts[0]; },
                    [] { return true; },
                    100,
                    {30'000},
                    log.get(),
                    trace.get(),
                    [&] { return latest; },
                    restart});
    return best;
  }

  std::size_t restarts = 0;
};

TEST_F(Restarts, ShrinkEachFindAndKeepTheLeast) {
  EXPECT_EQ(shrunk_after({"another failure", "ws://:80/a/longer/path/than/the/first"}), "ws://:80");
}

TEST_F(Restarts, EndOnceAFewFindsAreNoSmaller) {
  EXPECT_EQ(shrunk_after({"https://:443/other"}), "https://:443");
  EXPECT_EQ(restarts, 4);
}

}  // namespace
}  // namespace crosscheck
