// The baseline for in-process checks: stock rc::check on lucky's all-results and its oracle, on
// SIDE by SIDE matrices. bench_rapidcheck SIDE STYLE takes the number of cases from RC_PARAMS.
// STYLE is "container" for one generator of all the values, or "draws" for a *gen for each.
#include <rapidcheck.h>

#include "oracles/lucky/oracle.hpp"

namespace lucky {
Cells all_results(const Matrix& matrix);
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const auto side = static_cast<std::size_t>(std::atoi(argv[1]));
  const bool draws = std::string(argv[2]) == "draws";
  const auto value = rc::gen::inRange<std::int64_t>(-1'000'000'000, 1'000'000'001);
  const auto values = rc::gen::container<std::vector<std::int64_t>>(side * side, value);
  const bool agreed = rc::check([&] {
    lucky::Matrix matrix{side, side, draws ? std::vector<std::int64_t>() : *values};
    while (matrix.values.size() < side * side) matrix.values.push_back(*value);
    const bool same = all_results(matrix) == oracle(matrix);
    RC_ASSERT(same);
  });
  return agreed ? 0 : 1;
}
