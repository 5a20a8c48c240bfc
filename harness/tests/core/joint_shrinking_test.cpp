// The shrinker's passes for what can go only with a change elsewhere. Each runs alone, as the
// random passes would sometimes do its work.
#include <gtest/gtest.h>

#include "harness/core/choices/piece_shrinking.hpp"
#include "harness/core/choices/tree_shrinking.hpp"

namespace crosscheck {
namespace {

// The arguments of a property.
struct Case {
  std::vector<std::string> texts;
  int number = 0;
};

Choices choices_of(const Case& given) {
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

Case case_of(const Choices& choices) {
  Case made{{}, static_cast<int>(choices.back().value())};
  for (const Choice& choice : choices) {
    if (choice.kind == Choice::Kind::Length) made.texts.emplace_back();
    if (choice.kind == Choice::Kind::Number && choice.depth == 2)
      made.texts.back() += static_cast<char>(choice.value());
  }
  return made;
}

Case shrunk(void (*pass)(BestChoices&), const Case& start, bool (*fails)(const Case&)) {
  EXPECT_TRUE(fails(start));
  const ChoiceTrial trial{[&](const Choices& choices) {
                            return fails(case_of(choices)) ? std::optional(choices) : std::nullopt;
                          },
                          [](const Choices&) {}, [] { return true; }, 100};
  BestChoices best(choices_of(start), trial);
  for (std::uint64_t before = UINT64_MAX; std::exchange(before, best.gains()) != best.gains();)
    pass(best);
  return case_of(best.choices());
}

int length_of(const Case& one) { return static_cast<int>(one.texts[0].size()); }

TEST(JointShrinking, LowersANumberThatMeasuresAList) {
  const Case bits = shrunk(remove_and_lower, {{std::string(30, 'a')}, 239},
                           [](const Case& one) { return one.number == 8 * length_of(one) - 1; });
  EXPECT_EQ(bits.number, 7);
  const Case blocks = shrunk(remove_and_lower, {{std::string(11, 'a')}, 5632}, [](const Case& one) {
    return one.number == 512 * length_of(one) && length_of(one) > 1;
  });
  EXPECT_EQ(blocks.number, 1024);
  const Case rows = shrunk(remove_and_lower, {{std::string(61, 'a')}, 20},
                           [](const Case& one) { return length_of(one) == 3 * one.number + 1; });
  EXPECT_EQ(rows.texts[0], "a");
}

TEST(JointShrinking, ShortensAPieceInAllItsCopies) {
  const Case found =
      shrunk(remove_from_copies, {{"<banana>banana!", "banana"}}, [](const Case& one) {
        const std::string& word = one.texts[1];
        return word.size() > 1 && one.texts[0] == "<" + word + ">" + word + "!";
      });
  EXPECT_EQ(found.texts[1].size(), 2U);
  // Each letter of this name is in a keyword too.
  const Case named = shrunk(remove_from_copies, {{"let tele; use tele"}}, [](const Case& one) {
    const std::string& text = one.texts[0];
    const std::string name = text.substr(text.rfind(' ') + 1);
    return !name.empty() && text == "let " + name + "; use " + name;
  });
  EXPECT_EQ(named.texts[0].size(), std::string("let x; use x").size());
}

// A record is a length, a tag, that many bytes and a full stop.
TEST(JointShrinking, JoinsRecords) {
  const Case joined = shrunk(shrink_fields, {{"\2Txy.\3Tzzy.\1Tx."}}, [](const Case& one) {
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

}  // namespace
}  // namespace crosscheck
