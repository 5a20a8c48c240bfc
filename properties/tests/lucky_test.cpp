// The lucky solvers against their oracle, through the library alone.
#include <crosscheck/gtest.hpp>

#include "oracles/lucky/oracle.hpp"

namespace lucky {

Cells all_results(const Matrix& matrix);
Cells minimax(const Matrix& matrix);

namespace {

rc::Gen<Matrix> matrices() {
  return rc::gen::exec([] {
    const auto rows = *rc::gen::inRange<std::size_t>(0, 9);
    const auto cols = *rc::gen::inRange<std::size_t>(0, 9);
    using Values = std::vector<std::int64_t>;
    return Matrix{rows, cols,
                  *rc::gen::container<Values>(rows * cols, rc::gen::arbitrary<std::int64_t>())};
  });
}

TEST(Lucky, VariantsAgree) {
  crosscheck::agree(matrices(), oracle, {{"all-results", all_results}, {"minimax", minimax}},
                    crosscheck::cases(2000));
}

}  // namespace
}  // namespace lucky
