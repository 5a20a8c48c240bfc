// The options that are written in a test: budgets, examples, shares of tags, and exhaustive().
#include <boost/multiprecision/cpp_int.hpp>

#include "crosscheck/gtest.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/campaign.hpp"
#include "harness/library/generators/recovering.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace options {

enum class Suit : std::int8_t { Joker = -1, Clubs, Hearts };

struct Card {
  Suit suit;
  bool is_up;
  std::optional<bool> is_marked;
};

class Handle {
 public:
  explicit Handle(int its_number) : number(its_number) {}
  int number;
};

struct Counter {
  int total = 0;
};

}  // namespace options

namespace {

namespace gen = rc::gen;
using crosscheck::example;
using crosscheck::exhaustive;
using Ints = std::vector<int>;

class Given : public OwnCorpus {
 protected:
  template <class Property, class... Options>
  std::string report_of(Property property, const Options&... options) {
    return crosscheck::check("p" + std::to_string(++checks_), property, options...).report();
  }

  // What the call printed.
  static std::string said_by(const std::function<void()>& call) {
    testing::internal::CaptureStdout();
    call();
    return testing::internal::GetCapturedStdout();
  }

 private:
  int checks_ = 0;
};

TEST_F(Given, AMaxSizeBoundsEveryCase) {
  EXPECT_TRUE(says(report_of([](const Ints& a) { return a.size() <= 5; }, crosscheck::max_size(5),
                             crosscheck::cases(500)),
                   "at sizes up to 5,"));
}

TEST_F(Given, TheFirstOfATimeAndACountEndsTheSearch) {
  EXPECT_TRUE(says(report_of([] {}, crosscheck::seconds(0.05)), "in 1 worker"));
  EXPECT_TRUE(
      says(report_of([] {}, crosscheck::seconds(600), crosscheck::cases(7)), "passed 7 new"));
  EXPECT_THROW(report_of([] {}, crosscheck::seconds(0)), std::invalid_argument);
}

TEST_F(Given, ATimeLimitHoldsUnlessTheEnvironmentHasOne) {
  const auto hangs = [] {
    for (const volatile bool stuck = true; stuck;) continue;
  };
  EXPECT_TRUE(says(report_of(hangs, crosscheck::time_limit(0.1), crosscheck::shrink_time(0)),
                   "more than 0.1 s"));
  setenv("CROSSCHECK_TIME_LIMIT", "0.05", 1);
  EXPECT_TRUE(says(report_of(hangs, crosscheck::time_limit(500), crosscheck::shrink_time(0)),
                   "more than 0.05 s"));
  unsetenv("CROSSCHECK_TIME_LIMIT");
}

TEST(TotalTime, GoesToThoseThatReachNewCodeAndLeavesSomeToEach) {
  using crosscheck::library::share_of;
  EXPECT_DOUBLE_EQ(share_of(90, 2, 30, false).most_seconds, 30);
  EXPECT_DOUBLE_EQ(share_of(90, 2, 30, true).seconds, 20);
  EXPECT_DOUBLE_EQ(share_of(90, 2, 30, true).most_seconds, 60);
  EXPECT_DOUBLE_EQ(share_of(17, 0, 30, true).seconds, 17);
  EXPECT_DOUBLE_EQ(share_of(0, 0, 30, true).seconds, 7.5);
}

TEST_F(Given, ShrinkingHasItsOwnTime) {
  const auto is_short = [](const Ints& a) { return a.size() < 9; };
  EXPECT_FALSE(says(report_of(is_short, crosscheck::shrink_time(0)), "shrunk in"));
  EXPECT_TRUE(
      says(report_of(is_short, crosscheck::shrink_time(1e-9)), "shrinking stopped after 1e-09 s"));
  setenv("CROSSCHECK_SHRINK_TIME", "2e-9", 1);
  for (const double outranked : {0, 500})
    EXPECT_TRUE(
        says(report_of(is_short, crosscheck::shrink_time(outranked)), "stopped after 2e-09 s"));
  setenv("CROSSCHECK_SHRINK_TIME", "0", 1);
  const std::string unshrunk = report_of(is_short);
  EXPECT_TRUE(says(unshrunk, "the property fails") && !says(unshrunk, "shrunk in"));
  unsetenv("CROSSCHECK_SHRINK_TIME");
}

TEST_F(Given, ATagMustHaveItsShare) {
  const auto tagged = [] {
    static int cases = 0;
    RC_CLASSIFY(cases++ % 4 == 0, "fourth");
  };
  EXPECT_TRUE(says(report_of(tagged, crosscheck::at_least(26, "fourth")),
                   "25 of 100 cases had the tag 'fourth'"));
  EXPECT_TRUE(says(report_of(tagged, crosscheck::at_least(25, "fourth")), "passed"));
}

TEST_F(Given, AnExampleRunsFirstAsItsDrawsTypes) {
  const auto property = [](std::int64_t a, const std::string& text, std::optional<double> real) {
    return a != 123456789 || text != "word" || real.has_value();
  };
  EXPECT_TRUE(
      says(report_of(property, example(1, "", 0.5), example(123456789, "word", std::nullopt)),
           "fails on example 2"));
  EXPECT_TRUE(
      says(report_of([](const Ints&) {}, example({1, 2})), "100 new cases, 1 example and 0 saved"));
  EXPECT_TRUE(says(report_of([](int) {}, example("text")), "example 1 does not fit"));
  EXPECT_TRUE(says(report_of([](int) {}, example(1, 2)), "example 1 does not fit"));
  EXPECT_TRUE(says(report_of([](int, int) {}, example(1)), "example 1 does not fit"));
  const auto draws = [] { return (*gen::construct<options::Handle>(gen::just(0))).number == 0; };
  EXPECT_TRUE(says(report_of(draws, example(options::Handle(5))), "fails on example 1"));
}

TEST_F(Given, AnExampleIsSpreadOverVariantsArguments) {
  const auto sum = [](int a, int b) { return a + b; };
  const auto pairs = gen::tuple(gen::inRange(10, 99), gen::inRange(10, 99));
  EXPECT_TRUE(says(said_by([&] {
                     crosscheck::agree(pairs, sum, {{"same", sum}}, example(40, 50));
                   }),
                   "1 example and 0 saved cases, at sizes up to"));
}

TEST_F(Given, TheSearchBuildsOnAnExample) {
  const std::string start = "SET colour = 'teal' WHERE id = 7";
  const auto property = [&](const std::string& line) {
    return line == start || !line.starts_with(start);
  };
  EXPECT_TRUE(says(report_of(property, example(start), crosscheck::cases(100'000)), "id = 7a\""));
}

template <class T>
bool is_recovered(const rc::Gen<T>& from, T value) {
  using crosscheck::detail::Any;
  crosscheck::detail::offer(crosscheck::detail::kDrawnType<T>);
  return crosscheck::library::recover_choices(gen::map(from, &Any::of<T>),
                                              Any::of(std::move(value)))
      .has_value();
}

TEST(Recovering, FindsTheChoicesOfOurOwnGenerators) {
  using boost::multiprecision::cpp_int;
  using Mixed = std::tuple<cpp_int, std::variant<char, std::string>, std::vector<double>,
                           std::map<int, long double>>;
  EXPECT_TRUE(is_recovered(crosscheck::any<Mixed>(), {-(cpp_int(7) << 90),
                                                      '\xf0',
                                                      {0.1, -0.0, NAN, -INFINITY, 5e-324},
                                                      {{-4, 0.1L}, {9, 1e300L}}}));
  EXPECT_TRUE(is_recovered(crosscheck::any<options::Card>(), {options::Suit::Joker, true, false}));
  EXPECT_TRUE(is_recovered(crosscheck::any<options::Suit>(), options::Suit::Hearts));
  EXPECT_TRUE(is_recovered(crosscheck::any<std::string>(), std::string(300, '\0')));
  EXPECT_TRUE(is_recovered(crosscheck::reals(100.0, 200.0), 123.456));
  EXPECT_TRUE(is_recovered(crosscheck::reals(-0.5F, 0.25F), -0.1F));
  EXPECT_TRUE(is_recovered<std::string>(crosscheck::utf8(), "a\u00e9\U0001F600"));
  EXPECT_TRUE(is_recovered<std::string>(crosscheck::matching("(ab|a)*b-[0-9x]{2,4}"), "abaab-4x2"));
  EXPECT_FALSE(is_recovered<std::string>(crosscheck::matching("[ab]+"), "abc"));
}

TEST(Recovering, FindsThoseOfRapidChecksPlainOnes) {
  using Stock = std::pair<std::map<std::string, int>, std::vector<bool>>;
  EXPECT_TRUE(
      is_recovered(gen::arbitrary<Stock>(), {{{"a", -5}, {"key", 1 << 30}}, {true, false}}));
  EXPECT_TRUE(is_recovered(gen::container<Ints>(gen::inRange(-50, 1000)), {999, -50, 7}));
  EXPECT_TRUE(is_recovered(gen::element(5, 70, 900), 900));
}

std::string every_one_of(std::uint64_t cases) {
  return "passed every one of " + crosscheck::counted(cases, "case");
}

TEST_F(Given, ExhaustiveRunsEachCaseOnceOnAnyNumberOfWorkers) {
  for (const char* jobs : {"1", "2", "5"}) {
    setenv("CROSSCHECK_JOBS", jobs, 1);
    std::map<std::pair<int, int>, int> seen;
    std::map<std::pair<int, int>, int> looped;
    const auto dependent = [&] {
      const int a = *gen::inRange(-3, 60);
      ++seen[{a, *gen::inRange(0, std::abs(a) + 1)}];
    };
    for (int a = -3; a < 60; ++a) {
      for (int b = 0; b <= std::abs(a); ++b) ++looped[{a, b}];
    }
    EXPECT_TRUE(says(report_of(dependent, exhaustive()), every_one_of(looped.size())));
    EXPECT_EQ(seen, looped);
  }
  unsetenv("CROSSCHECK_JOBS");
}

TEST_F(Given, ExhaustiveCountsAsPlainLoopsDo) {
  const auto three = crosscheck::max_size(3);
  EXPECT_TRUE(
      says(report_of([](std::uint8_t, std::int8_t) {}, exhaustive()), every_one_of(256 * 256)));
  EXPECT_TRUE(says(report_of([](const options::Card&) {}, exhaustive()), every_one_of(3 * 2 * 3)));
  EXPECT_TRUE(says(
      report_of([] { *gen::element(1, 1, 2), *gen::elementOf(std::string("xy")); }, exhaustive()),
      every_one_of(3 * 2)));
  EXPECT_TRUE(says(report_of([](const std::vector<bool>&) {}, exhaustive(), three),
                   every_one_of(1 + 2 + 4 + 8) + " with lists of up to 3 items"));
  EXPECT_TRUE(
      says(report_of([] { *gen::container<Ints>(gen::inRange(0, 10)); }, exhaustive(), three),
           every_one_of(1111)));
  EXPECT_TRUE(says(report_of([] { *crosscheck::matching("[acx]{1,2}|z"); }, exhaustive()),
                   every_one_of(3 + 9 + 1) + "\n"));
  EXPECT_TRUE(says(report_of([](std::uint8_t a) { RC_PRE(a % 4 == 0); }, exhaustive()),
                   every_one_of(64) + "\n192 more were discarded"));
  EXPECT_TRUE(says(report_of([] { *crosscheck::matching("a{0,200}"); }, exhaustive(), three),
                   every_one_of(201) + "\n"));
  const std::string said = said_by([&] {
    crosscheck::agree_on<options::Counter, options::Counter>(
        crosscheck::call("add", [](auto& counter, bool one) { counter.total += one ? 1 : 0; }),
        crosscheck::call("total", [](auto& counter) { return counter.total; }), exhaustive(),
        three);
  });
  EXPECT_TRUE(says(said, every_one_of(3 + 9 + 27)));
}

TEST_F(Given, ExhaustiveFindsTheOneCaseThatFails) {
  const std::string report =
      report_of([](std::uint8_t a, std::uint8_t b) { return a != 201 || b != 77; }, exhaustive());
  EXPECT_TRUE(says(report, "crosscheck::example(201, 77)"));
}

TEST_F(Given, ExhaustiveClaimsNoProofThatItLacks) {
  EXPECT_TRUE(says(report_of([](int) {}, exhaustive()), "there are about 4,294,967,296"));
  EXPECT_TRUE(
      says(report_of([](const std::vector<bool>&) {}, exhaustive()), "Give a smaller max_size"));
  EXPECT_TRUE(says(report_of([] { *gen::oneOf(gen::just(1), gen::just(2)); }, exhaustive()),
                   "range is unknown"));
  const auto late = [] {
    if (*gen::inRange(0, 5000) == 4321) *gen::weightedElement<int>({{1, 1}, {9, 2}});
  };
  EXPECT_TRUE(says(report_of(late, exhaustive()), "range is unknown"));
  EXPECT_TRUE(says(
      report_of([] { *gen::withSize([](int size) { return gen::just(size); }); }, exhaustive()),
      "at other sizes"));
  const auto rarely_sized = [](std::uint8_t a) {
    if (a == 200) *gen::withSize([](int size) { return gen::just(size == 37); });
  };
  EXPECT_TRUE(says(report_of(rarely_sized, exhaustive()), "at other sizes"));
  const auto wider_when_small = [] {
    *gen::withSize([](int size) { return gen::resize(100, gen::inRange(0, 101 - size)); });
  };
  EXPECT_TRUE(says(report_of(wider_when_small, exhaustive()), "at other sizes"));
  EXPECT_TRUE(says(report_of([] { *gen::nonZero<std::int8_t>(); }, exhaustive()), "gen::suchThat"));
  const auto unsteady = [] {
    static int cases = 0;
    *gen::inRange(0, ++cases < 500 ? 1000 : 600);
  };
  EXPECT_TRUE(says(report_of(unsteady, exhaustive()), "keeps state"));
  EXPECT_TRUE(
      says(report_of([](std::uint16_t) { usleep(1000); }, exhaustive(), crosscheck::seconds(0.1)),
           "when its time ran out"));
}

}  // namespace
