// The same tests for every toolchain. Those of Broken, Guided and Fatal hold only with FIXED set.
#include <climits>
#include <crosscheck/gtest.hpp>
#include <list>

extern "C" bool opens(int number);
extern "C" bool knows(const char* word);

namespace {

const bool kIsFixed = std::getenv("FIXED") != nullptr;

enum Colour { Red, Green, Blue };  // It has no fixed type, so few numbers are its values.
enum class Shade { Dark, Light };
NLOHMANN_JSON_SERIALIZE_ENUM(Shade, {{Shade::Dark, "dark"}, {Shade::Light, "light"}})
struct Pixel {
  Colour colour;
  std::optional<std::int64_t> depth;
  std::list<std::string> tags;
};

// It can be saved only as its choices.
class Sealed {
 public:
  explicit Sealed(int number) : number_(number) {}
  int number() const { return number_; }
  friend std::ostream& operator<<(std::ostream& out, const Sealed& one) {
    return out << "sealed " << one.number_;
  }

 private:
  int number_;
};

template <std::size_t kRoom>
struct Stack {
  std::vector<int> items;
  void push(int item) {
    if (kIsFixed || items.size() < kRoom) items.push_back(item);
  }
};

struct Count : rc::state::Command<std::size_t, Stack<2>> {
  void apply(std::size_t& model) const override { ++model; }
  void run(const std::size_t& model, Stack<2>& stack) const override {
    stack.push(0);
    RC_ASSERT(stack.items.size() == model + 1);
  }
  void show(std::ostream& out) const override { out << "push"; }
};

CROSSCHECK_PROPERTY(Broken, AtAnEnd, (int number)) { EXPECT_TRUE(kIsFixed || number != INT_MAX); }

CROSSCHECK_PROPERTY(Broken, OnAText, (const std::string& text)) {
  EXPECT_TRUE(kIsFixed || text.size() < 3);
}

CROSSCHECK_PROPERTY(Broken, OnAStruct, (const Pixel& pixel, Shade shade)) {
  EXPECT_TRUE(kIsFixed || pixel.colour != Colour::Blue || pixel.depth < 7 || shade == Shade::Dark);
}

CROSSCHECK_PROPERTY(Broken, InsideExec, ()) {
  const Sealed sealed = *rc::gen::exec([] { return Sealed(*rc::gen::arbitrary<int>()); });
  EXPECT_TRUE(kIsFixed || sealed.number() != INT_MIN);
}

CROSSCHECK_PROPERTY(Broken, InAState, ()) {
  Stack<2> stack;
  rc::state::check(std::size_t{0}, stack, rc::state::gen::execOneOfWithArgs<Count>());
}

TEST(Broken, InAVariant) {
  const auto size = [](std::string_view text) { return text.size(); };
  crosscheck::agree(
      size,
      {{"capped", [](std::string_view text) { return kIsFixed ? text.size() : text.size() % 5; }}});
}

// Its == and its << would be those of its conversion.
struct Outcome {
  int value;
  operator bool() const { return true; }
};

TEST(Broken, BehindAConversion) {
  crosscheck::agree([](int) { return Outcome{7}; },
                    {{"other", [](int) { return Outcome{kIsFixed ? 7 : 8}; }}});
}

TEST(Broken, InAClass) {
  crosscheck::agree_on<Stack<1000000>, Stack<3>>(
      crosscheck::call("push", [](auto& stack, int item) {
        stack.push(item);
        return stack.items.size();
      }));
}

CROSSCHECK_PROPERTY(Guided, ToANumber, (int number)) { EXPECT_TRUE(!opens(number) || kIsFixed); }

CROSSCHECK_PROPERTY(Guided, ToAWord, (const std::string& word)) {
  EXPECT_TRUE(!knows(word.c_str()) || kIsFixed);
}

CROSSCHECK_PROPERTY(Fatal, Crash, (int number)) {
  if (number > 9 && !kIsFixed) std::abort();
}

CROSSCHECK_PROPERTY(Fatal, Hang, (int number)) {
  for (volatile bool spins = number > 9 && !kIsFixed; spins;) continue;
}

template <class T>
class Typed : public testing::Test {
 protected:
  void SetUp() override { items.push_back(1); }
  std::vector<T> items;
};
using ItemTypes = testing::Types<int, char>;
TYPED_TEST_SUITE(Typed, ItemTypes, );

CROSSCHECK_TYPED_FIXTURE_PROPERTY(Typed, HasANewFixtureForEachCase, (TypeParam item)) {
  this->items.push_back(item);
  EXPECT_EQ(this->items, (std::vector<TypeParam>{1, item}));
}

// On Windows, every death test starts the program again.
TEST(Sound, DiesOnItsOwnCase) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  CROSSCHECK(
      [](std::uint8_t code) {
        EXPECT_EXIT(std::_Exit(code % 50), testing::ExitedWithCode(code % 50), "");
      },
      crosscheck::cases(4));
}

// Elsewhere, the usual style forks.
TEST(Sound, DiesInAFork) {
  CROSSCHECK(
      [] {
        EXPECT_EXIT(std::exit(0), testing::ExitedWithCode(0), "");
        EXPECT_DEATH(std::abort(), "");
      },
      crosscheck::cases(2));
}

TEST(Views, AreNotWrittenPast) {
  const auto size = [](std::string_view text) { return text.size(); };
  const auto one_more = [](std::string_view text) {
    const_cast<char*>(text.data())[text.size()] = 1;
    return text.size();
  };
  crosscheck::agree(size, {{"one-more", one_more}});
}

TEST(Sound, IsTimed) {
  const auto twice = [](int number) { return 2 * std::int64_t{number}; };
  crosscheck::compare(twice, {{"sum", [](int number) { return std::int64_t{number} + number; }}});
}

}  // namespace
