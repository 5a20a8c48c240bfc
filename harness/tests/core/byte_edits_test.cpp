// Edits to texts and lists of bytes, and finding a comparison's operand among them.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/number_sweeps.hpp"
#include "harness/core/choices/operands.hpp"
#include "harness/core/choices/slopes.hpp"
#include "harness/core/choices/stretching.hpp"
#include "harness/core/choices/text_edits.hpp"
#include "harness/core/choices/text_search.hpp"
#include "harness/core/choices/tokens.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using namespace std::string_literals;

Choices list_of_items(Choice item, const std::vector<int>& values) {
  Choices choices = no_choices(100);
  choices.push_back({.depth = 1});
  choices.push_back({values.size(), 0, 100, 2, Choice::Kind::Length});
  item.depth = 2;
  for (const int value : values) {
    item.set(value);
    choices.push_back(item);
  }
  choices.push_back({7, 0, 9, 1, Choice::Kind::Number});
  return choices;
}

std::string edited_list(const Choices& choices, std::string_view bytes, int most_size = 100) {
  const auto edited = with_bytes(choices, byte_lists(choices).at(0), bytes, most_size);
  return edited ? text_of(*edited) : "none";
}

TEST(ByteLists, AreReadAndWrittenAsTheirItemsAllow) {
  const Choices chars =
      list_of_items({.least = -128, .most = 127, .kind = Choice::Kind::Number}, {-1, 65});
  EXPECT_EQ(byte_lists(chars).at(0).bytes,
            "\xff"
            "A");
  EXPECT_EQ(edited_list(chars, "\x80\0b"s), "100((3 -128 0 98) 7)");
  EXPECT_EQ(edited_list(chars, std::string(101, 'a')), "none");
  EXPECT_TRUE(edited_list(chars, std::string(101, 'a'), 130).starts_with("101((101 97 "));

  const Choices points = list_of_items({.most = 0x10ffff, .kind = Choice::Kind::Letter}, {0x20ac});
  EXPECT_EQ(byte_lists(points).at(0).bytes, "€");
  EXPECT_EQ(edited_list(points, "é\xff"), "100((2 233 255) 7)");

  const Choices units =
      list_of_items({.most = 0xffff, .kind = Choice::Kind::Letter}, {0xd83d, 0xde00, 0xd800});
  EXPECT_EQ(byte_lists(units).at(0).bytes, "\U0001f600\xed\xa0\x80");
  EXPECT_EQ(edited_list(units, "\xed\xa0\x80\U00010001"), "100((3 55296 55296 56321) 7)");

  EXPECT_TRUE(
      byte_lists(list_of_items({.most = 999, .kind = Choice::Kind::Number}, {1, 2})).empty());
}

// All that 300 substitutions make of the bytes.
std::set<std::string> substituted(const std::string& bytes, std::int64_t held, std::int64_t wanted,
                                  std::uint8_t width) {
  const auto log = std::make_unique<ComparisonLog>();
  Dice dice = Dice::from_bits(1);
  std::set<std::string> made;
  for (int round = 0; round < 300; ++round) {
    if (const auto one = substitute(
            bytes, {1, held, wanted, Comparison::Kind::Constant, width, false}, *log, dice))
      made.insert(one->splice.applied_to(bytes));
  }
  return made;
}

TEST(ByteLists, OfARangeGuessAtTheLettersThatTheyLack) {
  Choices choices = list_of_items({.most = 25, .kind = Choice::Kind::Number}, {3, 0});
  for (Choice& item : std::span(choices).subspan(3, 2)) {
    item.letter = static_cast<std::uint8_t>('a' + item.value());
    item.alphabet = 1;
  }
  EXPECT_EQ(edited_list(choices, "zeb"), "100((3 25 4 1) 7)");
  EXPECT_EQ(edited_list(choices, "0"), "100((1 3) 7)");
}

TEST(ByteLists, OfAnAlphabetAreWrittenWithTheChoicesThatMadeEachLetter) {
  Choices choices = *parse_choices("100((3 (0 5) 8 (1 6)) 7)");
  mark_lengths(choices);
  for (const auto& [place, letter] : {std::pair(3, 'x'), {6, 'y'}, {7, 'z'}}) {
    choices[place].letter = letter;
    choices[place].alphabet = 1;
  }
  ByteList list = byte_lists(choices).at(0);
  EXPECT_EQ(list.bytes, "xyz");
  EXPECT_EQ(edited_list(choices, "zzyx"), "100((4 (1 6) (1 6) 8 (0 5)) 7)");
  EXPECT_EQ(byte_lists(*with_bytes(choices, list, "a", 100)).at(0).bytes, "y");

  KnownLetters more;
  more['a'] = *parse_choices("(2 9)", 1);
  list.more_letters = &more;
  EXPECT_EQ(text_of(*with_bytes(choices, list, "ay", 100)), "100((2 (2 9) 8) 7)");
}

TEST(Operands, AreFoundInEveryWidthOrderAndBase) {
  EXPECT_TRUE(substituted("<ab>", 0x6261, 0x7978, 4).contains("<xy>"));
  EXPECT_TRUE(substituted("<abcd>", 0x61626364, 0x7778797a, 4).contains("<wxyz>"));
  EXPECT_TRUE(substituted("<abcdefgh>", 0x6867666564636261, -1, 8)
                  .contains("<" + std::string(8, '\xff') + ">"));
  EXPECT_TRUE(substituted("<abcdef>", 0x616263646566, 0x75767778797a, 8).contains("<uvwxyz>"));
  EXPECT_TRUE(substituted("<\xfe>", -2, 5, 4).contains("<\5>"));
  EXPECT_TRUE(substituted("n=17;", 17, 123'456, 4).contains("n=123456;"));
  EXPECT_TRUE(substituted("n=0017;", 17, 5, 4).contains("n=0005;"));
  EXPECT_TRUE(substituted("n=17;", 17, -5, 4).contains("n=-5;"));
  EXPECT_TRUE(substituted("<\x96\1>", 150, 16'384, 8).contains("<\x80\x80\1>"));
  EXPECT_TRUE(substituted("*00fe", 0xfe, 0xabc, 2).contains("*0abc"));
}

TEST(Operands, ThatWereJoinedAreChangedAPieceAtATime) {
  const auto log = std::make_unique<ComparisonLog>();
  std::ranges::copy(std::string_view("/srv/abc.d/srv/xyz.d"), log->bytes.begin());
  const Comparison paths{1, 10, 10 << 8 | 10, Comparison::Kind::Texts, 0, false};
  Dice dice = Dice::from_bits(1);
  std::set<std::string> made;
  for (int round = 0; round < 50; ++round) {
    if (const auto one = substitute("abc,xyz", paths, *log, dice))
      made.insert(one->splice.applied_to("abc,xyz"));
  }
  EXPECT_EQ(made, (std::set<std::string>{"abc,abc", "xyz,xyz"}));
}

// The numbers that were tried in the place of the one after "n", which is compared twice.
std::set<Wide> sloped(const std::string& bytes, Numeral::Form form) {
  const auto log = std::make_unique<ComparisonLog>();
  std::set<Wide> tried;
  const std::vector<Site> sites{{2, 1}};
  const RunBytes run = [&](std::string& edited) {
    log->count = 0;
    if (edited[0] != 'n') return std::span(sites);
    const auto number =
        static_cast<std::int64_t>(Numeral{1, edited.size() - 1, form}.value_in(edited));
    tried.insert(number);
    log->entries[log->count++] = {1, number - 0xd800, 0x3ff, Comparison::Kind::Constant, 8, false};
    log->entries[log->count++] = {3, 90'000, 12 + 7 * number, Comparison::Kind::Numbers, 8, false};
    return std::span(sites);
  };
  std::string own = bytes;
  run(own);
  const auto first = std::make_unique<ComparisonLog>(*log);
  Dice dice = Dice::from_bits(1);
  SlopeSolver solver(dice);
  for (int turn = 0; turn < 30; ++turn) solver.take_turn(bytes, *first, {run, *log, run});
  return tried;
}

TEST(Slopes, TakeTheLeastOperand) {
  const auto first = std::make_unique<ComparisonLog>();
  const auto log = std::make_unique<ComparisonLog>();
  std::set<std::string> tried;
  const std::vector<Site> sites{{2, 1}};
  const RunBytes run = [&](std::string& edited) {
    log->count = 1;
    log->entries[0] = {1,    INT64_MIN + (edited[0] & 0xff), 100, Comparison::Kind::Constant, 8,
                       false};
    tried.insert(edited);
    return std::span(sites);
  };
  std::string zero(1, '\0');
  run(zero);
  first->assign(*log);
  Dice dice = Dice::from_bits(1);
  SlopeSolver(dice).take_turn(zero, *first, {run, *log, run});
  EXPECT_TRUE(tried.contains({100}));
}

TEST(Slopes, LeadToBothEndsOfARangeAndToAMultiple) {
  using enum Numeral::Form;
  for (const auto& [bytes, form] : {std::pair("n19"s, Decimal),
                                    {"n00af", Hexadecimal},
                                    {"n\1\2", BigEndian},
                                    {"n\1\2", LittleEndian}}) {
    const std::set<Wide> tried = sloped(bytes, form);
    for (const Wide wanted : {0xd800, 0xdbff, (90'000 - 12) / 7})
      EXPECT_TRUE(tried.contains(wanted)) << printable(bytes) << " " << decimal_text(wanted);
  }
}

TEST(Operands, OfASealAreRepairedWhereItWas) {
  const auto log = std::make_unique<ComparisonLog>();
  const auto ran = [&](std::int64_t stored, std::int64_t computed) -> const ComparisonLog& {
    log->count = 2;
    log->entries[0] = {1, 0, 4, Comparison::Kind::Numbers, 8, false};
    log->entries[1] = {3, stored, computed, Comparison::Kind::Numbers, 4, stored == computed};
    return *log;
  };
  const std::vector<Seal> seals = seals_of("xyzwAB", ran(0x4142, 0x4142));
  ASSERT_EQ(seals.size(), 1);
  EXPECT_FALSE(repair("xyzwAB", *log, seals, {}));
  const std::string edited = "ABxyzwwwAB";
  EXPECT_EQ(repair(edited, ran(0x4142, 0x4344), seals, {}).value().splice.applied_to(edited),
            "ABxyzwwwCD");
}

TEST(Operands, AChoiceAmongKindsOfRecordIsNoSeal) {
  const auto log = std::make_unique<ComparisonLog>();
  const auto seals_if = [&](const std::vector<bool>& are_equal) {
    log->count = 0;
    for (const bool is_equal : are_equal)
      log->entries[log->count++] = {1, 'A',     is_equal ? 'A' : 'B', Comparison::Kind::Numbers,
                                    1, is_equal};
    return seals_of("ABA", *log).size();
  };
  EXPECT_EQ(seals_if({true, true, true}), 1);
  EXPECT_EQ(seals_if({true, true, false}), 1);
  EXPECT_EQ(seals_if({true, false, true}), 0);

  std::ranges::copy(std::string_view("HEADBODY"), log->bytes.begin());
  log->entries[0] = {1, 4, 4, Comparison::Kind::Texts, 0, true};
  log->entries[1] = {1, 4 << 8 | 4, 4, Comparison::Kind::Texts, 0, false};
  log->count = 1;
  EXPECT_EQ(seals_of("HEADBODY", *log).size(), 1);
  log->count = 2;
  EXPECT_TRUE(seals_of("HEADBODY", *log).empty());
}

// The size of all the rest, a count, and that many records of five bytes.
TEST(Lengths, AndCountsFallTogetherWhileShrinking) {
  const Choice byte{.most = 255, .kind = Choice::Kind::Number};
  std::vector<int> start{41, 8};
  start.resize(42, 200);
  std::string best;
  const auto fails = [](const Choices& choices) -> std::optional<Choices> {
    const std::vector<ByteList> lists = byte_lists(choices);
    const std::string bytes = lists.size() == 1 ? lists[0].bytes : "";
    if (bytes.size() < 7 || choices[lists[0].length].value() != bytes.size() ||
        bytes[0] != std::ssize(bytes) - 1 || 5 * bytes[1] != std::ssize(bytes) - 2 ||
        bytes.find_first_not_of('\xc8', 2) != bytes.npos)
      return std::nullopt;
    return choices;
  };
  shrink_choices(list_of_items(byte, start),
                 {fails,
                  [&](const Choices& choices) { best = byte_lists(choices).at(0).bytes; },
                  [] { return true; },
                  100,
                  {50'000}});
  EXPECT_EQ(best, "\6\1" + std::string(5, '\xc8'));
}

// The program reads a tag, a length, and that many bytes, each of which is one more hit.
TEST(Stretches, CarryALengthIntoItsOtherBytes) {
  using Form = Numeral::Form;
  for (const auto& [form, parent] : {std::pair(Form::BigEndian, "T\0\2ab"s),
                                     {Form::LittleEndian, "T\2\0ab"s},
                                     {Form::Varint, "T\2ab"s}}) {
    std::vector<Site> sites;
    std::set<std::size_t> lengths;
    const RunBytes run = [&, form = form](std::string& bytes) {
      const Numeral length{1, form == Form::Varint && (bytes[1] & 0x80) == 0 ? 1U : 2U, form};
      const std::size_t rest = bytes.size() - length.end();
      sites = {{2, 1}};
      if (bytes[0] == 'T' && length.value_in(bytes) == rest) {
        sites.push_back({4, rest});
        lengths.insert(rest);
      }
      return std::span<const Site>(sites);
    };
    Dice dice = Dice::from_bits(1);
    for (int round = 0; round < 100; ++round)
      run_stretches(parent, std::vector<Site>{{2, 1}, {4, 2}}, 514, dice, run);
    for (const std::size_t end : {127, 128, 255, 256})
      EXPECT_TRUE(lengths.contains(end)) << end << printable(parent);
    EXPECT_GE(*lengths.rbegin(), 511) << printable(parent);
  }
}

// A varint counts a record of two 0s, another varint and a text, which has a length of two bytes.
TEST(Stretches, FindTheFormOfEachNestedLength) {
  using Form = Numeral::Form;
  std::vector<Site> sites;
  std::size_t longest = 0;
  const RunBytes run = [&](std::string& bytes) {
    std::size_t at = 0;
    const auto counts_the_rest = [&](Form form) {
      if (at + 2 > bytes.size()) return false;
      const Numeral length{at, form == Form::Varint && (bytes[at] & 0x80) == 0 ? 1U : 2U, form};
      at = length.end();
      return length.value_in(bytes) == bytes.size() - at;
    };
    sites = {{2, 1}};
    if (!counts_the_rest(Form::Varint)) return std::span<const Site>(sites);
    at += 2;
    if (counts_the_rest(Form::Varint) && counts_the_rest(Form::BigEndian)) {
      sites.push_back({4, bytes.size() - at});
      longest = std::max(longest, bytes.size() - at);
    }
    return std::span<const Site>(sites);
  };
  Dice dice = Dice::from_bits(1);
  for (int round = 0; round < 1000; ++round)
    run_stretches("\7\0\0\4\0\2ab"s, std::vector<Site>{{2, 1}, {4, 2}}, 514, dice, run);
  EXPECT_GT(longest, 500);
}

TEST(Lengths, ChangeWithTheBytesThatTheyCount) {
  const auto fitted = [](const std::string& bytes, const Splice& splice) {
    return with_lengths_fitted(bytes, splice, lengths_over(bytes, splice));
  };
  EXPECT_EQ(fitted("\5T\3abc", {4, 0, "++"}), "\7T\5a++bc");
  EXPECT_EQ(fitted("9:abcdefghi", {5, 0, "+"}), "10:abc+defghi");
  EXPECT_EQ(fitted("\1aTUVWXYZ", {8, 1, ""}), "\1aTUVWXY");
}

TEST(TextEdits, StayWithinTheirRoomAndMoveWholePieces) {
  const std::vector<std::string> others{"get y;put z;"};
  const std::vector<std::string> words{"drop"};
  Dice dice = Dice::from_bits(1);
  std::set<std::string> made;
  for (int round = 0; round < 40'000; ++round) {
    std::string bytes = "let a=[5];put b;";
    mutate_text(bytes, dice, {others, words, 40});
    // A length in digits may gain one.
    ASSERT_LE(bytes.size(), 44);
    made.insert(bytes);
  }
  for (const char* wanted :
       {"put b;let a=[5];", "let a=[5];get y;put b;", "let a=[[[5]]];put b;",
        "let a=[65536];put b;", "let a=[5];drop b;", "let b=[5];put b;",
        "let a=[(get y;put z;)];put b;", "LET a=[5];put b;", "let a=[5];Put b;"})
    EXPECT_TRUE(made.contains(wanted)) << wanted;
}

TEST(TextEdits, TakeEachNumberPastEachTypeOfInteger) {
  Dice dice = Dice::from_bits(1);
  std::set<std::string> texts;
  for (int left = 10; left > 0; --left) {
    for (const Splice& splice : overflowing_numbers("v1.22", dice))
      texts.insert(splice.applied_to("v1.22"));
  }
  for (const char* text : {"v256.22", "v1.4294967296", "v1.2147483647", "v18446744073709551616.22"})
    EXPECT_TRUE(texts.contains(text)) << text;
}

TEST(NumberSweeps, TryEachBoundaryAloneAndInPairs) {
  Dice dice = Dice::from_bits(1);
  NumberSweeps sweeps(dice);
  std::set<std::string> texts;
  for (int left = 300; left > 0; --left) {
    sweeps.take_turn("7..8", {}, [&](const std::string& text) {
      texts.insert(text);
      return std::span<const Site>();
    });
  }
  for (const char* text : {"4194304..8", "7..999999999999", "-2147483649..8", "7..ffffff",
                           "7FFF..8", "7..309", "256..65535", "2147483647..2147483647"})
    EXPECT_TRUE(texts.contains(text)) << text;
}

TEST(TextSearch, GivesASlowParentFewerTurns) {
  Dice dice = Dice::from_bits(1);
  Choices latest;
  Site edge{.id = 2};
  int runs = 0;
  TextSearch search(
      dice,
      [&](Choices choices, ComparisonLog* /*log*/) {
        latest = std::move(choices);
        ++runs;
        return std::span<const Site>(&edge, 1);
      },
      [&] { return latest; });
  std::map<std::uint64_t, int> children;
  for (int turn = 0; turn < 200; ++turn) {
    runs = 0;
    edge.hits = turn % 4 == 3 ? 1'000'000 : 10'000;
    search.take_turn(list_of_items({.most = 255, .kind = Choice::Kind::Number}, {turn, 'a', 'b'}),
                     TextSearch::Turn::Mutations, 100);
    children[edge.hits] += runs - 1;
  }
  EXPECT_GT(children[10'000], 150 * 10);
  EXPECT_LT(children[1'000'000], 50 * 2);
}

TEST(Tokens, AreWellFormedCharactersOrNearlySo) {
  Dice dice = Dice::from_bits(1);
  std::set<std::string> flawed;
  for (int round = 0; round < 3000; ++round) {
    const std::string character = draw_character(dice);
    ASSERT_EQ(utf8_length(character), character.size());
    flawed.insert(draw_flawed_character(dice));
  }
  for (const char* wanted :
       {"\xc1\xbf", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf0\x90\x80"})
    EXPECT_TRUE(flawed.contains(wanted)) << printable(wanted);
}

}  // namespace
}  // namespace crosscheck
