// Finding a program's loop of statements, learning their kinds, and joining them.
#include "harness/core/choices/joins.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace crosscheck {
namespace {

// A trace of a program that parses "[get=x,put=y,end]", and then runs each statement. A value is
// any text but the empty one.
class ListProgram {
 public:
  std::span<const Site> run(std::string_view text) {
    hits_.clear();
    const std::string kinds = parse(text);
    for (const char kind : kinds) take(kind * 10, 4);
    if (!kinds.empty()) ran.insert(kinds);
    if (text.size() > 60) ++long_ones[kinds.empty() ? 0 : 1];
    if (text.size() > 60 && !kinds.empty() && text.find("=a,") != text.npos &&
        text.find("=b,") != text.npos)
      has_varied_names = true;
    sites_.clear();
    for (const auto& [edge, hits] : hits_) sites_.push_back({2 * edge, hits});
    return sites_;
  }

  std::optional<Loop> loop_in(const std::string& text, Dice& dice) {
    const std::span sites = run(text);
    return find_loop(text, std::vector(sites.begin(), sites.end()), dice, runs.plain);
  }

  const std::unique_ptr<ComparisonLog> log = std::make_unique<ComparisonLog>();
  const TextRuns runs{[this](std::string& text) { return run(text); }, *log,
                      [this](std::string& text) { return run(text); }};
  std::set<std::string> ran;       // The initials of each list.
  std::array<int, 2> long_ones{};  // Refused, and run.
  bool has_varied_names = false;   // In a long one that ran.

 private:
  void take(std::uint64_t first, std::uint64_t count) {
    for (std::uint64_t edge = first; edge < first + count; ++edge) ++hits_[edge];
  }

  std::string parse(std::string_view text) {
    take(1, 1);
    if (!text.starts_with('[')) return "";
    text.remove_prefix(1);
    std::string kinds;
    for (std::size_t end = 0; (end = text.find(',')) != text.npos; text.remove_prefix(end + 1)) {
      take(10, 2);
      const std::string_view key = text.substr(0, 4);
      if (end < 5 || (key != "get=" && key != "put=" && key != "del=")) return "";
      take(20, 6);
      take(key[0] * 10 + 5, 2);
      // Long values have edges of their own, as a string on the heap would.
      if (end > 12) take(30, 2);
      kinds += key[0];
    }
    return text == "end]" ? kinds : "";
  }

  std::map<std::uint64_t, std::uint64_t> hits_;
  std::vector<Site> sites_;
};

TEST(Loops, KeepWhatTheStatementsNeedAroundThem) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    ListProgram program;
    Dice dice = Dice::from_bits(seed);
    const std::optional<Loop> loop = program.loop_in("[put=x,put=x,end]", dice);
    ASSERT_TRUE(loop) << seed;
    program.ran.clear();
    program.run(loop->with(repeated(loop->statement(), 4), 4));
    ASSERT_EQ(program.ran.size(), 1U) << loop->bytes;
    EXPECT_TRUE(program.ran.begin()->starts_with("pppp")) << loop->bytes;
  }
}

TEST(Loops, AreNotFoundWhereNothingRepeats) {
  ListProgram program;
  Dice dice = Dice::from_bits(1);
  EXPECT_FALSE(program.loop_in("no list", dice));
}

TEST(Loops, FitTheirLengthAndTheirCount) {
  const Loop loop{"\3\1abc!", {2, 3}, false, {{0, 1, Numeral::Form::LittleEndian}}, 1};
  EXPECT_EQ(loop.with("abcde", 2), "\5\2abcde!");
}

class LearnedStatements : public testing::Test {
 protected:
  ListProgram program_;
  const Loop loop_{.bytes = "[put=a,end]",
                   .sample = {1, 6},
                   .is_text = true,
                   .edges = 14,
                   .outer_edges = {20, 22, 40, 42}};
  Statements known_;
  StatementLearner learner_{loop_, known_, program_.runs};
};

TEST_F(LearnedStatements, AreSplitAndSimplified) {
  EXPECT_TRUE(learner_.learn("get=Q7,del=zebra,"));
  EXPECT_TRUE(learner_.learn("put=\x81,"));
  EXPECT_EQ(std::set(known_.kinds.begin(), known_.kinds.end()),
            (std::set<std::string>{"del=a,", "get=a,", "put=a,"}));
}

TEST_F(LearnedStatements, AreOfNoNewKindForAnOddValue) {
  EXPECT_TRUE(learner_.learn("get=a,"));
  EXPECT_EQ(learner_.learn("get=extraordinarily,"), "get=extraordinarily,");
  EXPECT_EQ(known_.kinds, std::vector<std::string>{"get=a,"});
}

TEST_F(LearnedStatements, NeitherEndTheLoopNorTakeInTheNextOne) {
  for (const char* piece : {"", "got=a,", "get=,", "get=a,get=a,got=a,", "get=", "get=a"})
    EXPECT_FALSE(learner_.learn(piece)) << piece;
  EXPECT_TRUE(known_.kinds.empty());
}

TEST(Joins, PutTheStatementsOfFindsInEveryOrder) {
  ListProgram program;
  Dice dice = Dice::from_bits(1);
  Joins joins(dice);
  const std::uint64_t first_share = joins.share_in_percent();
  joins.add_find("[put=1,get=k");
  joins.add_find("[put=1,del=k,?");
  const std::string parent = "[put=x,put=x,end]";
  const std::vector<std::string> none;
  for (int turn = 0; turn < 20; ++turn) {
    joins.pick_parent();
    const std::span sites = program.run(parent);
    joins.take_turn({}, parent, std::vector(sites.begin(), sites.end()), {none, none, 100},
                    program.runs);
  }
  EXPECT_LT(50 * program.long_ones[0], program.long_ones[1]);
  EXPECT_TRUE(std::ranges::any_of(
      program.ran, [](const std::string& kinds) { return kinds.find("dgpdg") != kinds.npos; }));
  EXPECT_TRUE(program.has_varied_names);
  EXPECT_GT(joins.share_in_percent(), first_share);
}

// A program that splits its text at each `separator`, and then reads the words up to a wrong one.
struct SplitWords : testing::Test {
  std::span<const Site> run(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t end = 0; (end = text.find(separator)) != text.npos;
         text.remove_prefix(end + separator.size()))
      words.push_back(text.substr(0, end));
    words.push_back(text);
    const auto is_right = [](std::string_view word) { return word == "go" || word == "to"; };
    const std::size_t read = std::ranges::find_if_not(words, is_right) - words.begin();
    if (read == words.size()) longest_read = std::max(longest_read, read);
    sites.clear();
    for (std::uint64_t edge = 1; edge <= 8; ++edge) sites.push_back({2 * edge, words.size()});
    for (std::uint64_t edge = 9; edge <= 14 && read > 0; ++edge) sites.push_back({2 * edge, read});
    return sites;
  }

  Loop loop_in(const std::string& text) {
    run(text);
    return find_loop(text, std::vector(sites), dice, runs.plain).value();
  }

  std::string separator = ",";
  std::size_t longest_read = 0;  // Of the texts whose every word was right.
  std::vector<Site> sites;
  Dice dice = Dice::from_bits(1);
  const std::unique_ptr<ComparisonLog> log = std::make_unique<ComparisonLog>();
  const RunBytes bytes_run = [this](std::string& text) { return run(text); };
  const TextRuns runs{bytes_run, *log, bytes_run};
};

TEST_F(SplitWords, AreNoStatementsIfOnlyTheSplitGoesOnPastThem) {
  const Loop loop = loop_in("go,");
  Statements known;
  StatementLearner learner(loop, known, runs);
  EXPECT_TRUE(learner.learn("to,"));
  EXPECT_FALSE(learner.learn("no,"));
}

TEST_F(SplitWords, HaveASeparatorThatTheLastNeedNotHave) {
  EXPECT_EQ(loop_in("go,").spare_end, 1);
  separator = ", ";
  EXPECT_EQ(loop_in("go, ").spare_end, 2);
}

TEST_F(SplitWords, AreJoinedWithNoSeparatorAtTheEnd) {
  Joins joins(dice);
  joins.add_find("go,to");
  const std::vector<std::string> none;
  run("go,");
  joins.take_turn({}, "go,", std::vector(sites), {none, none, 100}, runs);
  EXPECT_GT(longest_read, 20);
}

}  // namespace
}  // namespace crosscheck
