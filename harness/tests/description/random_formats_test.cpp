// Every stage, on formats that are put together at random from every construct.
#include "harness/check/shrink/shrinker.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

struct Part {
  std::string input;
  std::vector<std::string> constraints;
};

// @ stands for a suffix that keeps the names of parts apart.
const std::vector<Part> kParts{
    {"x@ y@ z@", {"0 <= x@, y@, z@ <= 10^9", "x@ + y@ + z@ == 10^9"}},
    {"x@ y@", {"-50 <= x@ < y@ <= 50", "x@ % 3 == 1 or y@ == 7"}},
    {"x@ y@", {"1 <= x@, y@ <= 10^18", "x@ * y@ <= 10^18", "x@ != y@"}},
    {"x@:real(2) c@:char", {"-1.5 <= x@ <= 99", "c@ in [LR]"}},
    {"\"add\" x@", {"x@ in {-4, 0, 5, 1000}"}},
    {"n@;a@[n@]", {"0 <= n@ <= 30", "-10^9 <= a@ <= 10^9", "sorted(a@)"}},
    {"n@;a@[n@]", {"1 <= n@ <= 30", "1 <= a@ <= 30", "increasing(a@)"}},
    {"n@ k@;a@[n@]", {"1 <= k@ <= n@ <= 30", "0 <= a@ <= 2 * n@", "distinct(a@)"}},
    {"n@ t@;a@[n@]", {"1 <= n@ <= 20", "0 <= t@ <= 100", "0 <= a@ <= 50", "sum(a@) == t@"}},
    {"n@ k@;a@[n@]", {"1 <= n@ <= 20", "1 <= k@, a@ <= 1000", "max(a@) == k@"}},
    {"n@;a@[n@];b@[n@]", {"1 <= n@ <= 20", "1 <= a@ <= b@ <= 99", "sorted(a@)"}},
    {"n@;a@[2 * n@];b@[n@ - 1]", {"1 <= n@ <= 9", "0 <= a@, b@ <= 1"}},
    {"n@;p@[n@]", {"1 <= n@ <= 40", "permutation(p@)"}},
    {"s@:string", {"len(s@) <= 30", "s@ in [a-c]", "count(s@, \"a\") <= 2"}},
    {"n@;s@:string", {"1 <= n@ <= 30", "len(s@) == n@", "s@ in [01]"}},
    {"s@:line", {"1 <= len(s@) <= 20", "s@ in [a-z ]"}},
    {"n@;w@[n@]:string",
     {"1 <= n@ <= 9", "len(w@) <= 4", "w@ in [ab]", "distinct(w@)", "sorted(w@)"}},
    {"n@;repeat n@ {;w@:string x@;}",
     {"1 <= n@ <= 9", "w@ in {\"push\", \"pop\", \"top\"}", "0 <= x@ <= 9"}},
    {"R@ C@;a@[R@][C@]", {"1 <= R@, C@ <= 9", "R@ * C@ <= 30", "1 <= a@ <= 30", "distinct(a@)"}},
    {"R@ C@;g@[R@][C@]:char",
     {"1 <= R@, C@ <= 9", "g@ in [.#SE]", "count(g@, \"S\") == 1", "count(g@, \"E\") == 1"}},
    {"n@ m@;repeat m@ {;r@ c@;}",
     {"1 <= n@ <= 6", "0 <= m@ <= 99", "1 <= r@, c@ <= n@", "distinct(r@, c@)"}},
    {"n@;w@[n@];repeat n@ - 1 {;u@ v@;}",
     {"1 <= n@ <= 30", "0 <= w@ <= 9", "0 <= u@, v@ < n@", "tree(n@, u@, v@)"}},
    {"n@ m@;repeat m@ {;u@ v@ w@;}",
     {"1 <= n@ <= 12", "0 <= m@ <= 99", "1 <= w@ <= 9", "connected(n@, u@, v@)", "simple(u@, v@)"}},
    {"n@ m@;repeat m@ {;u@ v@;}",
     {"1 <= n@ <= 12", "0 <= m@ <= 99", "1 <= u@ < v@ <= n@", "simple(u@, v@)"}},
    {"n@ m@;repeat m@ {;u@ v@;}",
     {"1 <= n@ <= 12", "0 <= m@ <= 30", "1 <= u@, v@ <= n@", "acyclic(u@, v@)"}},
    {"n@ q@;repeat q@ {;one of { \"1\" i@ x@ | \"2\" l@ r@ | \"3\" };}",
     {"1 <= n@, q@ <= 20", "1 <= i@ <= n@", "-9 <= x@ <= 9", "1 <= l@ <= r@ <= n@"}},
    {"repeat k@ until \"0 0\" {;x@ y@;}", {"k@ <= 6", "0 <= x@, y@ <= 3"}},
    {"t@;repeat t@ {;n@;a@[n@];}",
     {"1 <= t@ <= 20", "1 <= n@ <= 40", "sum(n@) <= 40", "0 <= a@ <= 9"}},
};

LoadedProblem random_problem(Dice& dice, std::size_t first) {
  Part whole;
  for (std::int64_t i = 0, count = dice.between(1, 3); i < count; ++i) {
    const Part& part = i == 0 ? kParts[first] : dice.pick(kParts);
    whole.input += (i == 0 ? "" : ";") + replace_all(part.input, "@", std::to_string(i));
    for (const std::string& constraint : part.constraints)
      whole.constraints.push_back(replace_all(constraint, "@", std::to_string(i)));
  }
  const std::array<std::string, 5> frames{"@", "@", "T;repeat T {;@;}", "repeat T until eof {;@;}",
                                          "repeat T until \"END 0\" {;@;}"};
  const std::string& frame = dice.pick(frames);
  if (frame != "@") whole.constraints.emplace_back("1 <= T <= 3");
  return problem_of(replace_all(frame, "@", whole.input), whole.constraints);
}

// The reader checks every rule, so this also shows that the input is valid.
void expect_round_trip(const LoadedProblem& problem, const Case& made) {
  Input again;
  EXPECT_EQ(refusal([&] { again = read_input(spec_of(problem), made.text(), "in"); }), "")
      << made.text();
  EXPECT_TRUE(again == made.input()) << made.text();
}

class RandomFormats : public testing::TestWithParam<std::size_t> {};

TEST_P(RandomFormats, GeneratedAndShrunkInputsAreValidAndReadBack) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Dice dice(rc::Random(100 * GetParam() + seed));
    const LoadedProblem problem = random_problem(dice, GetParam());
    SCOPED_TRACE(problem.format().source.text);
    Generator generator(problem, spec_of(problem));
    for (int i = 0; i < 40; ++i) {
      const Case made = generator.fresh(dice, i % 8 == 0 ? kFullScale : draw_scale(dice));
      expect_round_trip(problem, made);
      if (const auto mutated = generator.mutated(dice, made)) expect_round_trip(problem, *mutated);
    }
    const Case start = generator.fresh(dice, 8);
    int runs = 0;
    Input last_failing = start.input();
    const auto fails = [&](const Case& candidate) {
      expect_round_trip(problem, candidate);
      if (++runs == 300) throw OutOfTime{};
      if (candidate.hash() % 4 != 0) return false;
      EXPECT_TRUE(size_of(problem.format(), candidate.input()) <
                  size_of(problem.format(), last_failing));
      last_failing = candidate.input();
      return true;
    };
    Shrinker shrinker(problem, spec_of(problem), start.input(), {fails, now() + 1e6});
    minimise(shrinker);
    EXPECT_TRUE(shrinker.best() == last_failing);
  }
}

// When everything fails, the minimum is the least valid input, so no tiny draw may beat the result.
TEST_P(RandomFormats, ALargeInputShrinksBelowEveryTinyOne) {
  Dice dice{rc::Random(GetParam())};
  const LoadedProblem problem = random_problem(dice, GetParam());
  Generator generator(problem, spec_of(problem));
  const Case start = generator.fresh(dice, kFullScale, Extreme::Broad);
  Shrinker shrinker(problem, spec_of(problem), start.input(),
                    {[](const Case&) { return true; }, now() + 1e6});
  minimise(shrinker);
  EXPECT_TRUE(shrinker.size() < size_of(problem.format(), start.input())) << start.text();
  for (int i = 0; i < 50; ++i) {
    const Case tiny = generator.fresh(dice, 1);
    EXPECT_LE(shrinker.size().tokens, size_of(problem.format(), tiny.input()).tokens)
        << shrinker.best_case().text() << "is larger than\n"
        << tiny.text();
  }
}

TEST_P(RandomFormats, StructureIsBuiltAndNotLeftToRejection) {
  const Part& part = kParts[GetParam()];
  std::vector<std::string> constraints;
  constraints.reserve(part.constraints.size());
  for (const std::string& constraint : part.constraints)
    constraints.push_back(replace_all(constraint, "@", ""));
  const LoadedProblem problem = problem_of(replace_all(part.input, "@", ""), constraints);
  Generator generator(problem, spec_of(problem));
  Dice dice(rc::Random(1));
  int built = 0;
  for (int i = 0; i < 200; ++i)
    built += generator.try_fresh(dice, i % 2 == 0 ? 4 : kFullScale, 1) ? 1 : 0;
  EXPECT_GE(built, !part.input.contains("w@[n@]:string") ? 180 : 100) << part.input;
}

INSTANTIATE_TEST_SUITE_P(Part, RandomFormats, testing::Range(std::size_t{0}, kParts.size()));

}  // namespace
}  // namespace crosscheck
