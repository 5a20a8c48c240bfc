// Lucky's all-results against its oracle on SIDE by SIDE matrices, with RapidCheck's generators.
// bench_rapidcheck SIDE STYLE RUNNER takes the number of cases from RC_PARAMS.
// STYLE is "container" for one generator of all the values, or "draws" for a *gen for each.
// RUNNER is "stock" for rc::check, or "property" for CROSSCHECK_PROPERTY.
#include "crosscheck/gtest.hpp"
#include "oracles/lucky/oracle.hpp"

namespace lucky {
Cells all_results(const Matrix& matrix);
}

namespace {

std::function<void()> check;

CROSSCHECK_PROPERTY(Lucky, Agrees, ()) { check(); }

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (argc != 4) return 2;
  const auto side = static_cast<std::size_t>(std::atoi(argv[1]));
  const bool draws = std::string(argv[2]) == "draws";
  const auto value = rc::gen::inRange<std::int64_t>(-1'000'000'000, 1'000'000'001);
  const auto values = rc::gen::container<std::vector<std::int64_t>>(side * side, value);
  check = [=] {
    lucky::Matrix matrix{side, side, draws ? std::vector<std::int64_t>() : *values};
    while (matrix.values.size() < side * side) matrix.values.push_back(*value);
    const bool same = all_results(matrix) == oracle(matrix);
    RC_ASSERT(same);
  };
  if (std::string(argv[3]) == "property") return RUN_ALL_TESTS();
  return rc::check([] { check(); }) ? 0 : 1;
}
