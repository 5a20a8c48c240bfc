#include <boost/multiprecision/cpp_int.hpp>
#include <stack>
#include <unordered_map>

#include "crosscheck/gtest.hpp"
#include "harness/library/values/codecs.hpp"
#include "harness/library/values/comparing.hpp"

namespace crosscheck::library {
namespace {

using boost::multiprecision::cpp_int;

template <class T>
detail::Value value_of(const T& object) {
  detail::Reader reader;
  detail::Value value;
  detail::read<true>(object, reader, value);
  return value;
}

template <class T>
std::string printed(const T& object) {
  return detail::source_text(value_of(object));
}

// The last line of the difference, or nothing.
template <class A, class B>
std::string differs(const A& expected, const B& actual, const detail::Tolerance& tolerance = {}) {
  const std::string text = difference(value_of(expected), value_of(actual), tolerance).value_or("");
  return text.substr(text.rfind('\n') + 1);
}

enum Level { kLow, kHigh = 1 << 20 };
enum class Bits : std::uint8_t { Read = 1, Write = 128 };

struct Part {
  std::string name;
  std::optional<Level> level;
};
struct Machine {
  std::vector<Part> parts;
  std::unique_ptr<Machine> spare;
};
struct Tag {};
struct Packed : Tag {
  unsigned low : 3;
  Bits bits : 8;
};

// It is printed as it is written here.
#define EXPECT_PRINTS_ITSELF(...) EXPECT_EQ(printed(__VA_ARGS__), #__VA_ARGS__)

TEST(Printing, GivesTheSourceOfAValue) {
  EXPECT_PRINTS_ITSELF(Part{.name = "a\n\"\\\u00e9\377", .level = Level::kHigh});
  EXPECT_PRINTS_ITSELF(std::make_unique<Machine>(Machine{.parts = {}, .spare = nullptr}));
  EXPECT_PRINTS_ITSELF(std::string("\0001", 2));
  EXPECT_PRINTS_ITSELF(std::complex<double>{0.1, -INFINITY});
  EXPECT_PRINTS_ITSELF(boost::multiprecision::cpp_int("-100000000000000000000"));
  EXPECT_PRINTS_ITSELF(18446744073709551615U);
  EXPECT_PRINTS_ITSELF(Bits(129));
  EXPECT_EQ(printed(std::tuple(0.1F, 1e100, 2.0L, '\'', true, INT64_MIN)),
            "{0.1f, 1e+100, 2.0L, '\\'', true, INT64_MIN}");
  EXPECT_EQ(printed(std::variant<int, unsigned>(2U)), "static_cast<unsigned int>(2)");
  EXPECT_EQ(printed(Packed{{}, 5, Bits::Write}), "Packed{5, Bits::Write}");
}

struct Ring {
  int key;
  const Ring* next;
};

TEST(Comparing, EndsOnACycle) {
  Ring one{1, &one};
  Ring other{1, &other};
  Ring wrong{2, &other};
  other.next = &other;
  EXPECT_EQ(differs(one, other), "");
  other.next = &wrong;
  EXPECT_EQ(differs(one, other), "first difference at .next->key: expected 1, got 2");
}

TEST(Comparing, GivesThePathToADifference) {
  const Machine expected{{{"a"}, {"b"}, {"c", kLow}}};
  EXPECT_EQ(differs(expected, Machine{{{"a"}, {"b"}, {"c"}}}),
            "first difference at .parts[2].level: expected Level::kLow, got std::nullopt");
  EXPECT_EQ(differs(expected, Machine{{{"a"}}}),
            "first difference at .parts: expected 3 items, got 1");
  using Ages = std::map<std::string, int>;
  EXPECT_EQ(differs(Ages{{"x", 1}}, std::unordered_map<std::string, long>{{"x", 2}}),
            "first difference at [\"x\"]: expected 1, got 2");
  EXPECT_EQ(differs(std::stack<int>({1, 2}), std::stack<int>({1, 3})),
            "first difference at [1]: expected 2, got 3");
}

TEST(Comparing, LosesNothingBetweenTypesOfNumber) {
  const auto large = detail::UnsignedWhole{1} << 127;
  EXPECT_EQ(differs(large, cpp_int(1) << 127), "");
  EXPECT_EQ(differs(large, 0x1p127), "");
  EXPECT_NE(differs(large + 1, 0x1p127), "");
  EXPECT_NE(differs(large, static_cast<detail::Whole>(large)), "");
  EXPECT_NE(differs(0.1, 0.1F), "");
  EXPECT_NE(differs(true, 2), "");
  EXPECT_EQ(differs(0.0, -0.0), "");
  EXPECT_EQ(differs(std::string("\xff"), std::vector<std::uint8_t>{255}), "");
}

TEST(Comparing, AllowsNoToleranceForIntegersOrInfinities) {
  EXPECT_NE(differs(1'000'000'000, 1'000'000'001, within(1e-6)), "");
  EXPECT_NE(differs(INFINITY, FLT_MAX, relative(2)), "");
  EXPECT_NE(differs(NAN, 0.0, absolute(INFINITY)), "");
  EXPECT_EQ(differs(-DBL_TRUE_MIN, DBL_TRUE_MIN, ulps(2)), "");
  EXPECT_NE(differs(-DBL_TRUE_MIN, DBL_TRUE_MIN, ulps(1)), "");
  EXPECT_EQ(differs(std::nextafter(2.0F, 0.0F), std::nextafter(2.0F, 3.0F), ulps(2)), "");
  EXPECT_THROW(detail::Options().add(within(NAN)), std::invalid_argument);
}

TEST(Comparing, PairsHashedItemsAnewIfATolerancePairedThemWrongly) {
  using Reals = std::unordered_multiset<double>;
  EXPECT_EQ(differs(Reals{1, 2, 3}, Reals{2, 3, 4}, absolute(1)), "");
  EXPECT_NE(differs(Reals{1, 1, 3}, Reals{2, 3, 4}, absolute(1)), "");
}

// Its == takes no notice of the hint.
struct Guess {
  double value;
  int hint;
  bool operator==(const Guess& other) const { return value == other.value; }
};

class Measure {
 public:
  explicit Measure(double value = 0, int unit = 0) : value_(value), unit_(unit) {}
  bool operator==(const Measure&) const = default;
  friend void to_json(nlohmann::json& json, const Measure& it) { json = {{"value", it.value_}}; }
  friend void from_json(const nlohmann::json& json, Measure& it) {
    it = Measure(json.at("value").get<double>());
  }

 private:
  double value_;
  int unit_;
};

TEST(Comparing, LeavesATypeToItsOwnEqualityAndLetsNoJsonHideAMember) {
  EXPECT_EQ(differs(std::vector{Guess{1, 2}}, std::vector{Guess{1, 3}}), "");
  EXPECT_EQ(differs(Measure(1), Measure(1 + 1e-12), within(1e-9)), "");
  EXPECT_EQ(differs(Measure(1), Measure(1 + 1e-12, 7), within(1e-9)),
            "the == of Measure says that they differ");
}

template <class T>
void expect_to_come_back() {
  const Codec codec = codec_for(detail::kDrawnType<T>);
  for (int size = 0; size <= rc::kNominalSize; size += 5) {
    const auto drawn = detail::Any::of(any<T>()(rc::Random(size), size % 40).value());
    Loading loading;
    const detail::Any loaded = codec.load(parse_json(codec.save(drawn).dump()), loading);
    EXPECT_EQ(differs(drawn.template get<T>(), loaded.get<T>()), "");
  }
}

TEST(Saving, BringsBackEverySortOfValue) {
  expect_to_come_back<
      std::tuple<Machine, Packed, std::variant<cpp_int, std::monostate, std::string>>>();
  expect_to_come_back<
      std::tuple<float, long double, detail::Whole, std::byte, std::u16string, std::string_view>>();
  expect_to_come_back<std::unordered_map<double, std::array<bool, 2>>>();
}

TEST(Saving, RefusesAValueThatWouldChange) {
  const auto loads = []<class T>(const T& /*sample*/, const char* json) {
    try {
      Loading loading;
      return codec_for(detail::kDrawnType<T>).load(parse_json(json), loading), true;
    } catch (const std::exception&) {
      return false;
    }
  };
  EXPECT_TRUE(loads(kLow, "1048576") && loads(kLow, "\"kHigh\"") && loads(0.0, "3") &&
              loads(0, "3.0"));
  EXPECT_FALSE(loads(kLow, "\"kGone\"") || loads(0U, "-1") || loads('a', "300") ||
               loads(0.0F, "0.1"));
  EXPECT_FALSE(loads(std::set<int>(), "[1, 1]") || loads(Part(), R"({"name": "", "rank": []})"));
}

}  // namespace
}  // namespace crosscheck::library
