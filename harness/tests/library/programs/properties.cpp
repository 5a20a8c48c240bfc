// Properties that fail in every way, in a program with GoogleTest's own main. With FIXED set they
// hold, and with CHANGED their generators differ.
#include <unistd.h>

#include <atomic>
#include <boost/multiprecision/cpp_int.hpp>
#include <csignal>
#include <thread>

#include "crosscheck/gtest.hpp"
#include "crosscheck/inputs.hpp"

namespace {

using List = std::vector<int>;
using boost::multiprecision::cpp_int;

bool is_set(const char* name) { return std::getenv(name) != nullptr; }

bool is_bad(const List& list) {
  return !is_set("FIXED") && std::ranges::any_of(list, [](int value) { return value > 99; });
}

struct Opaque {
  explicit Opaque(int its_value) : value(its_value) {}
  int value;
  friend std::ostream& operator<<(std::ostream& out, const Opaque& it) {
    return out << "opaque " << it.value;
  }
};

struct Point {
  int x;
  int y;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)

CROSSCHECK_PROPERTY(Fails, Crash, (const List& a)) {
  if (is_bad(a)) std::raise(SIGSEGV);
}

CROSSCHECK_PROPERTY(Fails, Exit, (const List& a)) {
  if (is_bad(a)) _exit(0);
}

CROSSCHECK_PROPERTY(Fails, Hang, (int a)) {
  for (volatile bool stuck = is_bad({a}); stuck;) continue;
}

CROSSCHECK_PROPERTY(Fails, Throw, (const List& a)) {
  if (is_bad(a)) throw std::runtime_error("too large");
}

CROSSCHECK_PROPERTY(Fails, Expect, (const List& a)) {
  RC_LOG() << "a note";
  EXPECT_FALSE(is_bad(a));
}

CROSSCHECK_PROPERTY(Fails, Assert, (const List& a)) { ASSERT_FALSE(is_bad(a)); }

CROSSCHECK_PROPERTY(Fails, Overflow, (const List& a)) {
  volatile int sum = INT32_MAX;
  sum = sum + (is_bad(a) ? 1 : 0);
}

// Smaller values crash, which must not take the assertion's place.
CROSSCHECK_PROPERTY(Fails, KeepsItsKind, ()) {
  const int a = *rc::gen::resize(100, rc::gen::inRange(0, 1'000'000));
  if (a < 10) std::abort();
  RC_ASSERT(a < 10);
}

CROSSCHECK_PROPERTY(Fails, KeepsItsReport, ()) {
  const int a = *rc::gen::resize(100, rc::gen::inRange(0, 1'000'000));
  volatile int sum = INT32_MAX;
  if (a >= 10) sum = sum + 1;
  if (a < 10) sum = sum * 2;
}

void overflow_if(bool is_wanted) {
  volatile int sum = INT32_MAX;
  sum = sum + (is_wanted ? 1 : 0);
}

TEST(Reports, Overflows) { overflow_if(true); }
TEST(Reports, StartsAThread) { std::thread(pause).detach(); }
CROSSCHECK_PROPERTY(Reports, IsInnocent, (int)) { overflow_if(false); }
CROSSCHECK_PROPERTY(Reports, OverflowsThereToo, (int a)) { overflow_if(a > 99); }

CROSSCHECK_PROPERTY(Holds, PrintsLikeASanitizer, (int)) {
  std::fputs("script.calc:3:1: runtime error: division by zero\n", stderr);
  std::fputs("==1==ERROR: AddressSanitizer: SEGV on unknown address\n", stderr);
}

CROSSCHECK_PROPERTY(Fails, CrashAfterDraws, (const List& a)) {
  RC_PRE(!a.empty());
  const std::size_t at = *rc::gen::inRange<std::size_t>(0, a.size()).as("at");
  if (is_bad({a.at(at)})) std::abort();
}

CROSSCHECK_PROPERTY(Fails, Together, (std::uint8_t a, std::uint8_t b)) {
  RC_ASSERT((a < 10 || a != b));
}

CROSSCHECK_PROPERTY(Fails, KeepsState, ()) {
  static int calls = 0;
  RC_ASSERT(++calls < 20);
}

CROSSCHECK_PROPERTY(Fails, HangsLate, ()) {
  static int calls = 0;
  for (volatile bool stuck = ++calls == 60; stuck;) continue;
}

CROSSCHECK_PROPERTY(Fails, GivesUp, (int a)) { RC_PRE(a != a + 0L); }

CROSSCHECK_PROPERTY(Saves, Values, (const std::map<std::string, double>& weights, bool flag)) {
  const int least = is_set("CHANGED") ? 0 : 500;
  const auto big = *rc::gen::map(rc::gen::inRange(least, least + 9),
                                 [](int n) -> cpp_int { return cpp_int(n) << 70; });
  const auto point = *rc::gen::construct<Point>(rc::gen::just(least), rc::gen::just(2));
  const auto bytes = *rc::gen::just(std::string(least > 0 ? "\xff" : ""));
  const bool holds = is_set("FIXED") || weights.empty() || !flag || big < 1 << 20 ||
                     point.x < 500 || bytes.empty();
  RC_ASSERT(holds);
}

CROSSCHECK_PROPERTY(Saves, Path, ()) {
  const int least = is_set("CHANGED") ? 7 : 0;
  const Opaque it = *rc::gen::construct<Opaque>(rc::gen::inRange(least, 1000));
  RC_ASSERT(!is_bad({it.value}));
}

CROSSCHECK_PROPERTY(Holds, Tags, (int a)) {
  RC_TAG("any");
  RC_CLASSIFY(a % 2 == 0, "even");
}

CROSSCHECK_PROPERTY(Holds, Skips, ()) { GTEST_SKIP() << "not here"; }

CROSSCHECK_PROPERTY(Fails, AfterASkip, (int a)) {
  if (a == 0) GTEST_SKIP();
  RC_ASSERT(a < 9);
}

CROSSCHECK_PROPERTY(Fails, Leak, (int a)) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks)
  if (is_bad({a})) RC_LOG() << *new std::string(100, 'x');
}

CROSSCHECK_PROPERTY(Saves, Pointer, ()) {
  RC_ASSERT(!is_bad({**rc::gen::makeUnique<int>(rc::gen::arbitrary<int>())}));
}

TEST(Threads, StartedEarlierAreThere) {
  std::atomic<int> asked = 0;
  const std::jthread server([&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::yield()) asked = 0;
  });
  const auto served = [&](int) {
    for (asked = 1; asked != 0;) std::this_thread::yield();
    return std::nan("");
  };
  crosscheck::agree(rc::gen::just(1), served, {{"same", served}});
}

class Counter : public testing::Test {
 protected:
  void SetUp() override { count += 5; }
  void TearDown() override { EXPECT_LT(count, 1000); }
  std::int64_t count = 0;
};

CROSSCHECK_FIXTURE_PROPERTY(Counter, IsFresh, (std::vector<int> && steps)) {
  RC_ASSERT(count == 5);
  count += steps.empty() ? 0 : steps[0];
}

TEST(Agree, BlamesEachVariant) {
  const auto size = [](const List& a) { return a.size(); };
  crosscheck::agree(
      rc::gen::arbitrary<List>(), size,
      {{"right", size},
       {"wrong", [](const List& a) { return is_bad(a) ? 0 : a.size(); }},
       {"aborts", [](const List& a) { return is_bad(a) ? std::abort(), 0 : a.size(); }}});
}

TEST(Agree, BlamesTheOracle) {
  crosscheck::agree(rc::gen::arbitrary<List>(),
                    [](const List& a) { return is_bad(a) ? std::abort(), 0 : 0; },
                    {{"zero", [](const List&) { return 0; }}});
}

TEST(Inputs, ShrinkInStockRapidCheckAndStayValid) {
  const auto lists = crosscheck::inputs(R"toml(input = "n \n a[n]"
      constraints = ["2 <= n <= 50", "10 <= a <= 999", "increasing(a)"])toml");
  std::string last;
  EXPECT_FALSE(rc::check([&] {
    const crosscheck::Instance input = *lists;
    const auto& a = input.numbers("a");
    EXPECT_TRUE(a.size() >= 2 && a[0] >= 10 &&
                std::ranges::adjacent_find(a, std::greater_equal()) == a.end());
    last = input.text();
    RC_ASSERT(a.back() < 500);
  }));
  EXPECT_EQ(last, "2\n10 500\n");
}

crosscheck::AnyProblem without_an_oracle() {
  using Numbers = std::vector<std::int64_t>;
  crosscheck::Problem<Numbers, std::int64_t> problem(
      R"(name = "first"
         input = "n \n a[n]"
         constraints = ["1 <= n <= 9", "0 <= a <= 10^9"])",
      [](const crosscheck::Values& values) { return values.numbers("a"); },
      [](const std::int64_t& value) { return std::to_string(value); });
  problem.solver("front", [](const Numbers& a) { return a[0]; })
      .faulty("back", [](const Numbers& a) { return a.back(); })
      .property("is first", [](const Numbers& a, const auto& solver,
                               std::uint64_t) { EXPECT_EQ(solver.solve(a), a[0]); })
      .property("is small",
                [](const Numbers& a, const auto& solver, std::uint64_t) {
                  EXPECT_LT(solver.solve(a), *rc::gen::just(77));
                },
                {"front"});
  return problem;
}

const bool kRegistered = crosscheck::register_tests({without_an_oracle()});

}  // namespace
