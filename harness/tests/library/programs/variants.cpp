// Variants and saved cases in a GoogleTest program. With FIXED set the faults are gone, and EDIT
// names a change to a property.
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "crosscheck/gtest.hpp"
#include "harness/tests/library/programs/frameworks/shared.hpp"

namespace {

bool is_edit(const std::string& name) { return setting("EDIT") == name; }

TEST(Variants, OneIsAdded) {
  crosscheck::agree(rc::gen::arbitrary<List>(), length,
                    {{"right", length}, {is_edit("rename") ? "new" : "old", wrong_length}});
}

TEST(Variants, ShareTheOracle) {
  static int calls = 0;
  const auto oracle = [](const int&) { return ++calls; };
  const auto latest = [](const int&) { return calls; };
  crosscheck::agree(rc::gen::just(0), oracle, {{"a", latest}, {"b", latest}},
                    [cases = 0](int expected, int actual) mutable {
                      return expected == actual && expected == cases++ / 2 + 1;
                    });
}

TEST(Variants, OneHasAPrecondition) {
  const auto narrow = [](const List& list) {
    RC_PRE((!is_bad(list) && !is_edit("never")));
    return list.size();
  };
  crosscheck::agree(rc::gen::arbitrary<List>(), length,
                    {{"narrow", narrow}, {"wrong", wrong_length}});
}

TEST(Variants, EachTakeMostOfTheLimit) {
  const auto slow = [](int const input) {
    for (const std::clock_t start = std::clock(); std::clock() - start < CLOCKS_PER_SEC / 5;)
      continue;
    return input;
  };
  crosscheck::agree(rc::gen::just(1), slow, {{"a", slow}, {"b", slow}, {"c", slow}});
}

CROSSCHECK_PROPERTY(Names, AfterConst, (int const count, const int&)) { RC_ASSERT(count < 9); }

TEST(Variants, OfReals) {
  using Reals = std::vector<double>;
  const auto with = [](double tenth) {
    return [=](const int&) {
      Reals reals(50, 1.5);
      reals[37] = tenth;
      return reals;
    };
  };
  if (is_edit("within")) {
    crosscheck::agree(rc::gen::just(0), with(0.3), {{"near", with(3 * 0.1)}, {"far", with(0.31)}},
                      crosscheck::within(1e-9));
  } else {
    crosscheck::agree(rc::gen::just(0), with(0.3), {{"near", with(3 * 0.1)}});
  }
}

template <class Exception>
int refuses_odd(const int& number) {
  if (number % 2 != 0 || is_edit("always")) throw Exception("odd");
  return number;
}

TEST(Variants, Throw) {
  crosscheck::agree(rc::gen::arbitrary<int>(), refuses_odd<std::domain_error>,
                    {{"alike", refuses_odd<std::domain_error>}});
}

TEST(Variants, ThrowOtherwise) {
  crosscheck::agree(rc::gen::arbitrary<int>(), refuses_odd<std::domain_error>,
                    {{"other", refuses_odd<std::range_error>},
                     {"silent", [](const int& number) { return number; }}});
}

TEST(Speed, IsMeasured) {
  const auto times =
      crosscheck::compare(rc::gen::arbitrary<List>(), {{"size", length}, {"other", wrong_length}});
  std::cout << "is a number: " << (times.ratio("other", "size") > 0) << "\n";
  EXPECT_THROW(times.seconds("none"), std::invalid_argument);
}

TEST(Speed, TakesAPredicate) {
  crosscheck::compare(rc::gen::arbitrary<List>(), {{"size", length}, {"other", wrong_length}},
                      [](std::size_t expected, std::size_t actual) { return actual <= expected; });
}

// Only 777 fails, which no short search finds.
CROSSCHECK_PROPERTY(Meaning, Named, ()) {
  const auto numbers = rc::gen::resize(100, rc::gen::inRange(0, 1000));
  if (is_edit("add") || is_edit("add and rename")) static_cast<void>(*numbers.as("timeout"));
  const int count = *numbers.as(is_edit("rename") || is_edit("add and rename") ? "tries" : "count");
  RC_ASSERT(count != 777);
}

CROSSCHECK_PROPERTY(Meaning, Unnamed, ()) {
  const auto numbers = rc::gen::resize(100, rc::gen::inRange(0, 1000));
  if (is_edit("add")) static_cast<void>(*numbers);
  if (is_edit("add another")) RC_ASSERT(*rc::gen::inRange(0, 5) < 5);
  const int count = *numbers;
  RC_ASSERT(count != 777);
}

TEST(Meaning, Arguments) {
  if (is_edit("swap")) {
    CROSSCHECK([](bool, int low, int high) { RC_ASSERT(high < 9 || low != 0); });
  } else {
    CROSSCHECK([](int high, int low) { RC_ASSERT(high < 9 || low != 0); });
  }
}

struct Lossy {
  int kept;
  int lost;
};
void to_json(nlohmann::json& json, const Lossy& it) { json = it.kept; }
void from_json(const nlohmann::json& json, Lossy& it) { it = {json, 0}; }

CROSSCHECK_PROPERTY(Meaning, Lossy, ()) {
  const Lossy it = *rc::gen::construct<Lossy, int, int>();
  RC_ASSERT(it.lost == 0);
}

struct Named {
  std::string name;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Named, name)

CROSSCHECK_PROPERTY(Meaning, Bytes, ()) {
  const Named it = *rc::gen::just(Named{is_edit("clean") ? "" : "\xff"});
  RC_ASSERT(it.name.empty());
}

struct Add : rc::state::Command<int, int> {
  void apply(int& model) const override { model += amount; }
  void run(const int& model, int& total) const override {
    total += is_bad({amount * 10}) && model != 0 ? 0 : amount;
    RC_ASSERT(total == model + amount);
  }
  void show(std::ostream& out) const override { out << "add " << amount; }
  int amount = *rc::gen::inRange(0, 50);
};
struct Wait : rc::state::Command<int, int> {};

CROSSCHECK_PROPERTY(Meaning, Commands, ()) {
  int total = 0;
  if (is_edit("add"))
    return rc::state::check(0, total, rc::state::gen::execOneOfWithArgs<Wait, Add>());
  if (is_edit("remove"))
    return rc::state::check(0, total, rc::state::gen::execOneOfWithArgs<Wait>());
  rc::state::check(0, total, rc::state::gen::execOneOfWithArgs<Add>());
}

// It ends the whole test program when the shrinker first tries a smaller list.
CROSSCHECK_PROPERTY(Stopped, WhileShrinking, (const List& list)) {
  if (list.size() > 20) std::ofstream("failed").put('x');
  if (list.empty() && access("failed", F_OK) == 0) {
    pid_t pid = 0;
    std::ifstream("pid") >> pid;
    kill(pid, SIGKILL);
  }
  RC_ASSERT(list.size() <= 20U);
}

[[gnu::noinline]] void innermost_culprit(bool hangs) {
  std::printf("phase two");
  for (volatile bool stuck = hangs; stuck;) continue;
  std::abort();
}

CROSSCHECK_PROPERTY(Shows, Where, (bool fails)) {
  if (fails) innermost_culprit(is_edit("hang"));
}

TEST(Shows, WhereBesideAThread) {
  std::thread(pause).detach();
  CROSSCHECK([](bool fails) {
    if (fails && is_edit("exit")) std::exit(0);
    if (fails) innermost_culprit(is_edit("hang"));
  });
}

void needs(const int* pointer) { ASSERT_NE(pointer, nullptr) << "the real cause"; }

CROSSCHECK_PROPERTY(Habits, FatalFailure, (int number)) {
  if (testing::Test::HasFailure()) std::abort();
  needs(number > 5 ? nullptr : &number);
  if (number > 5 && !testing::Test::HasFatalFailure()) std::abort();
}

void skips() { GTEST_SKIP(); }

CROSSCHECK_PROPERTY(Habits, Skipped, (bool skip)) {
  if (skip) skips();
  if (skip != testing::Test::IsSkipped()) std::abort();
}

void refuses_small(int number) {
  if (!is_bad({number})) std::abort();
}

TEST(Habits, Death) {
  EXPECT_DEATH(std::abort(), "");
  CROSSCHECK([](bool) { EXPECT_DEATH(std::abort(), ""); });
  CROSSCHECK([] {
    const int number = *rc::gen::element(7, 100);
    EXPECT_DEATH(refuses_small(number), "");
  });
  EXPECT_DEATH(std::abort(), "");
}

class Table : public testing::Test {
 protected:
  static void SetUpTestSuite() { ++set_ups; }
  static inline int set_ups = 0;
};

CROSSCHECK_FIXTURE_PROPERTY(Table, IsSetUpOnce, (int)) { EXPECT_EQ(set_ups, 1); }

template <class Number>
class Typed : public testing::Test {};
using Numbers = testing::Types<std::int8_t, int>;
TYPED_TEST_SUITE(Typed, Numbers, );
TYPED_TEST(Typed, AreSmall) {
  CROSSCHECK([](TypeParam number) { EXPECT_LT(number, 128); });
}

class Valued : public testing::TestWithParam<int> {};
TEST_P(Valued, AreSmall) {
  CROSSCHECK([&](std::uint8_t number) { EXPECT_LT(number, GetParam()); });
}
INSTANTIATE_TEST_SUITE_P(Limits, Valued, testing::Values(7, 256));

}  // namespace
