// The largest difference between two values of a list.
#include <algorithm>
#include <crosscheck/problem.hpp>

using List = std::vector<std::int64_t>;

std::int64_t every_pair(const List& a) {
  std::int64_t best = 0;
  for (const auto x : a) {
    for (const auto y : a) best = std::max(best, x - y);
  }
  return best;
}

int main(int argc, char** argv) {
  crosscheck::Problem<List, std::int64_t> gaps(
      R"(name = "gaps"
         input = "n \n a[n]"
         constraints = ["1 <= n <= 100", "-10^9 <= a <= 10^9"])",
      [](const crosscheck::Values& values) { return values.numbers("a"); },
      [](const std::int64_t& gap) { return std::to_string(gap) + "\n"; });
  gaps.oracle(every_pair)
      .solver("extremes", [](const List& a) { return std::ranges::max(a) - std::ranges::min(a); })
      .solver("ends", [](const List& a) { return a.back() - a.front(); }, {"sorted(a)"})
      .faulty("from-zero", [](const List& a) { return std::ranges::max(a); });
  return crosscheck::test_main(argc, argv, {gaps});
}
