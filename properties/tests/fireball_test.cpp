// The fireball solvers against their oracle, through the library alone.
#include <boost/multiprecision/cpp_int.hpp>
#include <crosscheck/gtest.hpp>

#include "oracles/fireball/oracle.hpp"

namespace fireball {

Mass fast(const Input& input);
Mass step_loop(const Input& input, History* history);
Mass cell_vectors(const Input& input, History* history);
Mass aggregated(const Input& input, History* history);

namespace {

// Small and crowded, so that fireballs meet. Their masses may add up to more than 64 bits.
rc::Gen<Input> grids() {
  using rc::gen::inRange;
  return rc::gen::exec([] {
    const int size = *inRange(1, 9);
    const auto mass =
        rc::gen::oneOf(inRange<std::int64_t>(1, 50), inRange<std::int64_t>(1, INT64_MAX));
    const auto fireball = rc::gen::construct<Fireball>(
        inRange(1, size + 1), inRange(1, size + 1), rc::gen::cast<Mass>(mass),
        inRange<std::int64_t>(1, 100), inRange(0, 8));
    Input input{size, *inRange<std::int64_t>(0, 30), {}};
    for (const Fireball& one : *rc::gen::scale(
             0.25, rc::gen::container<std::vector<Fireball>>(rc::gen::resize(100, fireball)))) {
      const auto shares_cell = [&](const Fireball& other) {
        return other.row == one.row && other.col == one.col;
      };
      if (std::ranges::none_of(input.fireballs, shares_cell)) input.fireballs.push_back(one);
    }
    return input;
  });
}

TEST(Fireball, VariantsAgree) {
  const auto exact = [](const Input& input) {
    return boost::multiprecision::cpp_int(oracle(input));
  };
  const auto unwatched = [](auto solver) {
    return [=](const Input& input) { return solver(input, nullptr); };
  };
  crosscheck::agree(grids(), exact,
                    {{"step-loop", unwatched(step_loop)},
                     {"cell-vectors", unwatched(cell_vectors)},
                     {"aggregated", unwatched(aggregated)},
                     {"fast", fast}},
                    crosscheck::cases(1000));
}

}  // namespace
}  // namespace fireball
