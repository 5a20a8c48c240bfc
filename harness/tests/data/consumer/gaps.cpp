// The largest difference between two values of a list.
#include <algorithm>
#include <array>
#include <crosscheck/problem.hpp>

using List = std::vector<std::int64_t>;

std::int64_t every_pair(const List& a) {
  std::int64_t best = 0;
  for (const auto x : a) {
    for (const auto y : a) best = std::max(best, x - y);
  }
  return best;
}

// A table shows the search no comparison.
const auto kAtBlockEnd = [] {
  std::array<int, 1001> table{};
  table[129] = 1;
  return table;
}();

int main(int argc, char** argv) {
  crosscheck::Problem<List, std::int64_t> gaps(
      R"(name = "gaps"
         input = "n \n a[n]"
         constraints = ["1 <= n <= 1000", "-10^9 <= a <= 10^9"])",
      [](const crosscheck::Values& values) { return values.numbers("a"); },
      [](const std::int64_t& gap) { return std::to_string(gap) + "\n"; });
  gaps.oracle(every_pair)
      .solver("extremes", [](const List& a) { return std::ranges::max(a) - std::ranges::min(a); })
      .solver("ends", [](const List& a) { return a.back() - a.front(); }, {"sorted(a)"})
      .faulty("from-zero", [](const List& a) { return std::ranges::max(a); });
  // A suite must fail these two.
  if (std::getenv("RARE") != nullptr) {
    gaps.solver("magic",
                [](const List& a) { return every_pair(a) + (a[0] == 918'273'645 ? 1 : 0); });
    gaps.solver("block", [](const List& a) { return every_pair(a) + kAtBlockEnd[a.size()]; });
  }
  return crosscheck::test_main(argc, argv, {gaps});
}
