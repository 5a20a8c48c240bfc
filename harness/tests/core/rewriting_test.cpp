// Telling well-formed texts by their traces, learning their phrases, and building others from
// those.
#include "harness/core/choices/rewriting.hpp"

#include <gtest/gtest.h>

#include <set>

#include "harness/core/choices/phrase_learning.hpp"

namespace crosscheck {
namespace {

// A trace of a program that parses sums such as "a+(-b+[0])", and then works them out. With a free
// end, it reads a ":" after the sum, and then any text.
class SumProgram {
 public:
  explicit SumProgram(bool has_free_end = false) : has_free_end_(has_free_end) {}

  std::span<const Site> trace(std::string_view text) {
    sites_.clear();
    rest_ = text;
    std::string marks;
    const bool is_read = sum(marks) && (has_free_end_ ? eat(':') : rest_.empty());
    (is_read ? read : refused).emplace_back(text);
    for (const char mark : is_read ? marks : "") take(1000 + 10 * mark, 8);
    take(is_read ? 3000 : 3100, is_read ? 30 : 1);
    return sites_;
  }

  std::vector<Site> sites_of(std::string_view text) {
    const std::span sites = trace(text);
    return {sites.begin(), sites.end()};
  }

  const RunBytes run = [this](std::string& text) { return trace(text); };
  std::vector<std::string> read;
  std::vector<std::string> refused;

 private:
  void take(std::uint32_t first, std::uint32_t count) {
    for (std::uint32_t edge = first; edge < first + count; ++edge) {
      const auto known = std::ranges::find(sites_, edge, &Site::number);
      ++(known != sites_.end() ? *known : sites_.emplace_back(Site{2ULL * edge, 0, 0, edge})).hits;
    }
  }

  bool eat(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    take(2 * wanted, 2);
    rest_.remove_prefix(1);
    return true;
  }

  bool term(std::string& marks) {
    if (rest_.empty()) return false;
    const char first = rest_[0];
    marks += std::isalnum(first & 0xff) != 0 ? 'a' : static_cast<char>(first & 0x7f);
    if (eat('-')) return term(marks);
    if (eat('(')) return sum(marks) && eat(')');
    if (eat('[')) return sum(marks) && eat(']');
    rest_.remove_prefix(1);
    return std::isalnum(first & 0xff) != 0;
  }

  bool sum(std::string& marks) {
    if (!term(marks)) return false;
    return !eat('+') || sum(marks += '+');
  }

  bool has_free_end_;
  std::string_view rest_;
  std::vector<Site> sites_;  // In the order of their first hits.
};

Gate gate_of(SumProgram& program, const std::vector<std::string>& texts) {
  Dice dice = Dice::from_bits(1);
  Gate gate;
  for (int round = 0; round < 30; ++round) {
    for (const std::string& text : texts)
      gate.learn_from(text, program.sites_of(text), dice, program.run);
  }
  return gate;
}

TEST(Gates, TellWellFormedTextsFromOthers) {
  SumProgram program;
  const Gate gate = gate_of(program, {"(a+", "-(a)+b", "[[(-", "a]", "[0]"});
  for (const char* text : {"b", "-a", "[(a+b)]+-0"})
    EXPECT_TRUE(gate.is_passed_by(edges_in(program.trace(text)))) << text;
  for (const char* text : {"", "(a+", "-(a)+b)", "[(-a)+"})
    EXPECT_FALSE(gate.is_passed_by(edges_in(program.trace(text)))) << text;
}

TEST(Gates, AreNotLearnedFromRefusedTexts) {
  SumProgram program;
  EXPECT_FALSE(gate_of(program, {"(a+", "[(-a+b", "a]", "[-(a+[b)"}).is_known());
}

TEST(Gates, AreLearnedWherePreconditionsDiscardJunk) {
  for (const bool discards_all_refused : {false, true}) {
    SumProgram program;
    const RunBytes run = [&](std::string& text) {
      const std::size_t refused = program.refused.size();
      const std::span sites = program.trace(text);
      const bool is_discarded =
          discards_all_refused ? program.refused.size() > refused : text.find('\1') != text.npos;
      return is_discarded ? std::span<const Site>() : sites;
    };
    Dice dice = Dice::from_bits(1);
    Gate gate;
    for (int left = discards_all_refused ? 0 : 30; left > 0; --left)
      gate.learn_from("[(-a)+b", program.sites_of("[(-a)+b"), dice, run);
    gate.learn_from("-a", program.sites_of("-a"), dice, run);
    EXPECT_TRUE(gate.is_passed_by(edges_in(program.trace("b"))));
    EXPECT_FALSE(gate.is_passed_by(edges_in(program.trace("[(-a)+b"))));
  }
}

TEST(Gates, AreFoundBeforeAFreeEnd) {
  SumProgram program(true);
  const Gate gate = gate_of(program, {"-a:any text"});
  EXPECT_TRUE(gate.is_passed_by(edges_in(program.trace("[b]:"))));
  EXPECT_FALSE(gate.is_passed_by(edges_in(program.trace("-a any text"))));
}

TEST(Slots, KnowTheirBracketAndWhatIsQuoted) {
  using namespace std::string_literals;
  EXPECT_EQ(brackets_around(R"([a"(\""]<)"), "\0[[\"\"\\\"[\0\0"s);
  EXPECT_EQ(Slot::of("[a+7]", {2, 1}).key(), Slot::of("x[zz*10]", {4, 1}).key());
  EXPECT_NE(Slot::of("[a+7]", {2, 1}).key(), Slot::of("(a+7)", {2, 1}).key());
  for (const char* phrase : {"", "f(a)[0]", "\"(\"", "a<b", R"(\))"})
    EXPECT_TRUE(is_balanced(phrase)) << phrase;
  for (const char* phrase : {"(", "(])", ")(", "a]", "\"a", "\\"})
    EXPECT_FALSE(is_balanced(phrase)) << phrase;
}

struct PhrasesOfSums : testing::Test {
  SumProgram program;
  const Gate gate = gate_of(program, {"-(a)+b"});
  Dice dice = Dice::from_bits(1);
  Phrasebook book;
  PhraseLearner learner{book, gate, dice, program.run};
};

TEST_F(PhrasesOfSums, AreTheLeastPartsThatATextCanLose) {
  EXPECT_FALSE(learner.read("(a"));
  const std::string rest = learner.take_apart(learner.read("[a+(-b)]").value());
  EXPECT_EQ(rest.size(), 1) << rest;
  EXPECT_TRUE(book.has(Slot::of("(a)", {1, 0}), "-"));
  EXPECT_TRUE(book.has(Slot::of("[(a)]", {1, 0}), "a+"));
  EXPECT_TRUE(book.has(Slot::of("[a]", {1, 1}), "(b)"));
  EXPECT_FALSE(book.has(Slot::of("[a]", {1, 1}), "(-b)"));
}

TEST_F(PhrasesOfSums, HaveFewNames) {
  const std::string text = learner.with_few_names(learner.read("q+(7+q)").value()).text;
  EXPECT_TRUE((std::set<std::string>{"a+(0+a)", "a+(1+a)", "b+(0+b)", "b+(1+b)"}).contains(text))
      << text;
}

TEST(Phrases, KeepANameIfTheShortOneIsRefused) {
  const std::vector<Site> all{
      {2, 1, 0, 1}, {4, 1, 0, 2}, {6, 1, 0, 3}, {8, 1, 0, 4}, {10, 1, 0, 5}};
  const RunBytes run = [&](std::string& text) {
    const bool is_read = text == "counter=counter" || text == "b=b";
    return std::span(all).first(is_read ? 5 : 1);
  };
  Gate gate;
  Phrasebook book;
  std::set<std::string> made;
  Dice dice = Dice::from_bits(1);
  gate.learn_from("b=b", all, dice, run);
  PhraseLearner learner(book, gate, dice, run);
  for (int round = 0; round < 20; ++round)
    made.insert(learner.with_few_names(learner.read("counter=counter").value()).text);
  EXPECT_EQ(made, (std::set<std::string>{"b=b", "counter=counter"}));
}

TEST(Rewriting, BuildsLargeWellFormedTextsFromSmallOnes) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    SumProgram program;
    Dice dice = Dice::from_bits(seed);
    Rewriter rewriter(dice);
    const std::uint64_t first_share = rewriter.share_in_percent(100'000);
    const std::vector<std::string> parents{"a+b", "-a", "(a)", "[0]", "(-", "a+]"};
    for (int turn = 0; turn < 150; ++turn) {
      const std::string& parent = dice.pick(parents);
      const std::vector<Site> sites = program.sites_of(parent);
      rewriter.notice(parent, sites);
      rewriter.take_turn(parent, sites, {{}, {}, 100}, program.run);
    }
    const auto is_large = [](const std::string& text) { return text.size() > 40; };
    EXPECT_GT(std::ranges::count_if(program.read, is_large),
              4 * std::ranges::count_if(program.refused, is_large));
    const auto has = [&](std::string_view part) {
      return std::ranges::any_of(program.read,
                                 [&](auto& text) { return text.find(part) != text.npos; });
    };
    EXPECT_TRUE(has("[-(") && has("]+-(")) << seed;
    EXPECT_TRUE(has(std::string(30, '['))) << seed;
    EXPECT_GT(rewriter.share_in_percent(100'000), first_share);
    EXPECT_EQ(rewriter.share_in_percent(0), first_share);
  }
}

}  // namespace
}  // namespace crosscheck
