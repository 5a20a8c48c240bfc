#include <cfloat>
#include <list>
#include <memory_resource>
#include <regex>

#include "crosscheck/gtest.hpp"
#include "harness/core/support/text.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace crosscheck::library {
namespace {

enum class Code { Ok = 200, Missing = 404, Late = 5000, Negative = -3 };

struct Even {
  int number;
};
using Evens = std::vector<Even>;

struct Branch {
  std::vector<Branch> children;
  int size() const {
    return std::transform_reduce(children.begin(), children.end(), 1, std::plus(),
                                 std::mem_fn(&Branch::size));
  }
};

}  // namespace
}  // namespace crosscheck::library

template <>
struct rc::Arbitrary<crosscheck::library::Even> {
  static auto arbitrary() {
    return gen::map(gen::inRange(0, 50),
                    [](int half) { return crosscheck::library::Even{2 * half}; });
  }
};

template <>
struct rc::Arbitrary<std::deque<float>> {
  static auto arbitrary() { return gen::container<std::deque<float>>(gen::element(0.25F, 0.5F)); }
};

// Neither differs from RapidCheck's own at a small size, and the second does so for one value.
template <>
struct rc::Arbitrary<std::list<char32_t>> {
  static auto arbitrary() {
    return gen::container<std::list<char32_t>>(gen::map(
        gen::arbitrary<char32_t>(), [](char32_t code) -> char32_t { return code % 0x110000; }));
  }
};
template <>
struct rc::Arbitrary<std::array<char16_t, 1>> {
  static auto arbitrary() {
    return gen::distinctFrom(gen::container<std::array<char16_t, 1>>(gen::arbitrary<char16_t>()),
                             std::array{u'\uffff'});
  }
};

namespace crosscheck::library {
namespace {

class Generators : public OwnCorpus {
 protected:
  // The least value that the search finds for which `is_wanted` holds, or nothing.
  template <class T, class Wanted>
  std::string least(const rc::Gen<T>& gen, Wanted is_wanted) {
    static_cast<void>(detail::kOffered<T>);
    const Result result = check(
        std::to_string(++checks_), [&] { return !is_wanted(*gen); }, cases(3000));
    std::smatch found;
    const std::string& report = result.report();
    return std::regex_search(report, found, std::regex("draw 1 = (.*)")) ? found.str(1)
           : result                                                      ? ""
                                                                         : report;
  }

 private:
  int checks_ = 0;
};

TEST_F(Generators, RealsReachEveryMagnitudeAndShrinkToPlainOnes) {
  EXPECT_EQ(least(reals(), [](double x) { return x >= 1e300; }), "1e+300");
  EXPECT_EQ(least(reals(), [](double x) { return x >= 3 && x < 100; }), "3.0");
  EXPECT_EQ(least(reals(), [](double x) { return x < 0 && x >= -1e-310; }), "-1e-310");
  EXPECT_EQ(least(reals<float>(), [](float x) { return std::isinf(x); }), "INFINITY");
  EXPECT_EQ(least(reals<long double>(), [](long double x) { return std::isnan(x); }), "NAN");
  EXPECT_NE(
      least(reals<long double>(), [](long double x) { return x > DBL_MAX && std::isfinite(x); }),
      "");
  EXPECT_NE(least(reals(), [](double x) { return x == DBL_MAX; }), "");
}

TEST_F(Generators, RealsKeepToTheirRangeAndReachItsEnds) {
  for (const auto& range : {std::pair(0.1, 0.7), {-1e-300, 5.0}, {-3.0, -3.0}, {-HUGE_VAL, 0.0}}) {
    const rc::Gen<double> gen = reals(range.first, range.second);
    EXPECT_EQ(least(gen, [&](double x) { return !(x >= range.first && x <= range.second); }), "");
    for (const double end : {range.first, range.second})
      EXPECT_NE(least(gen, [&](double x) { return x == end; }), "") << end;
  }
  EXPECT_EQ(least(reals(0, 1), [](double x) { return x > 0 && x <= 1e-200; }), "1e-200");
  EXPECT_THROW(reals(1, 0), std::invalid_argument);
}

TEST_F(Generators, AnEnumTakesItsNamedValues) {
  for (const Code code : {Code::Ok, Code::Missing, Code::Late, Code::Negative})
    EXPECT_NE(least(any<Code>(), [&](Code one) { return one == code; }), "");
  EXPECT_EQ(least(any<Code>(),
                  [](Code one) {
                    return one != Code::Ok && one != Code::Missing && one != Code::Late &&
                           one != Code::Negative;
                  }),
            "");
}

TEST_F(Generators, AnyHasNulAndDeepRecursionAndNoNanAsAKey) {
  EXPECT_EQ(least(any<std::string>(), [](const std::string& text) { return text.find('\0') == 1; }),
            R"(std::string("a\000", 2))");
  EXPECT_NE(least(any<Branch>(), [](const Branch& tree) { return tree.size() > 40; }), "");
  EXPECT_EQ(least(any<std::map<float, bool>>(),
                  [](const auto& map) {
                    return std::ranges::any_of(
                        map, [](const auto& entry) { return std::isnan(entry.first); });
                  }),
            "");
}

TEST_F(Generators, AUsersArbitraryKeepsItsRange) {
  const auto is_odd = [](const Even& even) { return even.number % 2 != 0; };
  EXPECT_EQ(least(any<std::optional<Evens>>(),
                  [&](const auto& all) { return all && std::ranges::any_of(*all, is_odd); }),
            "");
  EXPECT_TRUE(check("own", [](const std::deque<float>& shares) {
    return std::ranges::all_of(shares, [](float share) { return share == 0.25F || share == 0.5F; });
  }));
}

TEST_F(Generators, AUsersArbitraryIsKeptThoughItIsNearlyTheStockOne) {
  EXPECT_TRUE(check(
      "nearly",
      [](const std::list<char32_t>& codes, const std::array<char16_t, 1>& unit) {
        return std::ranges::all_of(codes, [](char32_t code) { return code < 0x110000; }) &&
               unit[0] != u'\uffff';
      },
      cases(5000)));
}

// Under UBSan, this also fails if RapidCheck's own generator is asked for over 64 bits.
TEST_F(Generators, IntegersOf128BitsReachTheirHighBitsInsideOtherTypes) {
  const auto is_narrow = [](__int128_t number) { return number == std::int64_t(number); };
  EXPECT_FALSE(check("alone", is_narrow, cases(300)));
  EXPECT_FALSE(check(
      "list",
      [&](const std::vector<__int128_t>& all) { return std::ranges::all_of(all, is_narrow); },
      cases(300)));
  EXPECT_NE(least(any<std::pair<Code, std::array<__uint128_t, 1>>>(),
                  [](const auto& pair) { return pair.second[0] > UINT64_MAX; }),
            "");
}

TEST_F(Generators, NoStringArgumentHasAZero) {
  EXPECT_TRUE(check(
      "zero",
      [](const std::pmr::u16string& pooled, const std::u8string& narrow) {
        return pooled.find(u'\0') == pooled.npos && narrow.find(u8'\0') == narrow.npos;
      },
      cases(3000)));
}

TEST_F(Generators, AHundredCasesReachTheWideLettersThatStockOnesDo) {
  EXPECT_FALSE(check(
      "zero", [](wchar_t letter) { return letter != 0; }, cases(100)));
  EXPECT_FALSE(check(
      "end", [](wchar_t letter) { return letter != wchar_t(-1); }, cases(100)));
  EXPECT_FALSE(check(
      "escape", [](const std::wstring& text) { return text.find(L'\33') == text.npos; },
      cases(100)));
}

TEST_F(Generators, Utf8IsValidAndReachesEveryLength) {
  EXPECT_EQ(least(utf8(), [](const std::string& text) { return !is_utf8(text); }), "");
  EXPECT_EQ(least(utf8(),
                  [](const std::string& text) { return !text.empty() && utf8_length(text) == 4; }),
            R"("\U00010000")");
  EXPECT_EQ(
      least(utf8(),
            [](const std::string& text) { return text.size() > 1 && utf8_length(text) == 1; }),
      R"("aa")");
}

TEST_F(Generators, MatchingGivesOnlyWhatMatches) {
  for (const char* pattern : {R"(-?(0|[1-9]\d{0,5})(\.\d+)?)", R"(([^,\n]{0,3}(,|\t|\r\n)){2,4})",
                              R"(^(a|)+\x41[\x00-\x1f_]\s\W$)", ""}) {
    const std::regex whole(pattern);
    EXPECT_EQ(least(rc::gen::resize(30, matching(pattern)),
                    [&](const std::string& text) { return !std::regex_match(text, whole); }),
              "")
        << pattern;
  }
  EXPECT_EQ(
      least(matching("[ab]{0,200}"), [](const std::string& text) { return text.size() == 200; }),
      '"' + std::string(200, 'a') + '"');
  EXPECT_EQ(least(matching(R"(\w+@(com|org))"),
                  [](const std::string& text) { return text.ends_with("org"); }),
            R"("a@org")");
}

TEST_F(Generators, MatchingNamesTheFaultInAPattern) {
  const auto refusal = [](const char* pattern) -> std::string {
    try {
      return matching(pattern), "";
    } catch (const std::invalid_argument& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusal("a(b"), "matching('a(b'): this ( is never closed, at character 2");
  EXPECT_TRUE(says(refusal("(a{1000}){1000}"), "repeats more than 100,000 times"));
  EXPECT_TRUE(says(refusal("[^ -~]"), "has no member"));
  EXPECT_TRUE(says(refusal("\xc3\xa9"), "write another byte as \\xNN"));
}

TEST_F(Generators, ShrinkUnderStockRapidCheckToo) {
  const auto has_large = [](const std::vector<int>& items) {
    return std::ranges::any_of(items, [](int item) { return item >= 100; });
  };
  const auto tree = any<std::vector<int>>()(rc::Random(1), rc::kNominalSize);
  EXPECT_EQ(rc::shrinkable::findLocalMin(tree, has_large).first, std::vector{100});
}

}  // namespace
}  // namespace crosscheck::library
