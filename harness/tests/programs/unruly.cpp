// A problem whose C++ solvers misbehave once some value is above 99. The answer is the count.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "crosscheck/problem.hpp"

namespace {

using List = std::vector<std::int64_t>;

constexpr const char* kManifest = R"(
name = "unruly"
input = "n\na[n]"
constraints = ["1 <= n <= 20", "0 <= a <= 1000"]
memory_limit = 50
)";

std::function<std::size_t(const List&)> unless_large(void (*misbehave)()) {
  return [misbehave](const List& list) {
    if (std::ranges::max(list) > 99) misbehave();
    return list.size();
  };
}

std::function<std::size_t(const List&)> after_calls(void (*misbehave)()) {
  return [misbehave, calls = 0](const List& list) mutable {
    if (++calls == 100) misbehave();
    return list.size();
  };
}

void hang() {
  for (volatile bool forever = true; forever;) continue;
}

void hoard() {
  for (std::vector<std::string> heap; heap.size() < 2000;) heap.emplace_back(1 << 20, 'x');
}

}  // namespace

int main(int argc, char** argv) {
  crosscheck::Problem<List, std::size_t> problem(
      kManifest, [](const crosscheck::Values& values) { return values.numbers("a"); },
      [](const std::size_t& count) { return std::to_string(count) + "\n"; });
  problem.oracle([](const List& list) { return list.size(); })
      .solver("chatty", unless_large([] { std::puts("noise"), std::fflush(stdout); }))
      .solver("wrong",
              [](const List& list) { return list.size() + (std::ranges::max(list) > 99 ? 1 : 0); })
      .solver("crashes", unless_large([] { std::raise(SIGKILL); }))
      .solver("throws", unless_large([] { throw std::runtime_error("too large"); }))
      .solver("exits", unless_large([] { _exit(0); }))
      .solver("hangs", unless_large(hang))
      .solver("hoards", unless_large(hoard))
      .solver("remembers", [calls = std::size_t{0}](
                               const List& list) mutable { return list.size() + ++calls / 20; })
      .solver("crashes-late", after_calls([] { std::abort(); }))
      .solver("throws-late", after_calls([] { throw std::runtime_error("worn out"); }))
      .solver("exits-late", after_calls([] { _exit(0); }))
      .faulty("is-right", [](const List& list) { return list.size(); })
      .faulty("declares-a-crash", unless_large([] { throw std::runtime_error("too large"); }), {},
              "crash")
      .faulty(
          "misdeclared", [](const List&) { return std::size_t{0}; }, {}, "crash")
      .label("empty", [](const List& list) { return list.empty(); })
      .property("short",
                [](const List& list, const auto& solver, std::uint64_t) {
                  RC_ASSERT(solver.solve(list) < 3U);
                },
                {"chatty"})
      .property("drawn",
                [](const List& list, const auto& solver, std::uint64_t) {
                  const std::size_t most = *rc::gen::just<std::size_t>(2);
                  EXPECT_LE(solver.solve(list), most);
                },
                {"chatty"})
      .property("never", [](const List& list, const auto&, std::uint64_t) { RC_PRE(list.empty()); },
                {"chatty"})
      .property("seldom",
                [](const List& list, const auto&, std::uint64_t seed) {
                  RC_PRE(!list.empty() && seed % 40 == 0);
                },
                {"chatty"})
      .property("rarely",
                [](const List& list, const auto& solver, std::uint64_t) {
                  RC_PRE(list[0] % 4 == 3);
                  RC_ASSERT(solver.solve(list) == list.size());
                },
                {"chatty"});
  return crosscheck::test_main(argc, argv, {problem});
}
