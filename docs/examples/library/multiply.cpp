// Modular multiplication against cpp_int, with operands above 2^63.
// --gtest_also_run_disabled_tests shows a faulty one being caught, and a table of speed.
#include <boost/multiprecision/cpp_int.hpp>
#include <crosscheck/gtest.hpp>

namespace {

struct Product {
  std::uint64_t a;
  std::uint64_t b;
  std::uint64_t modulus;
};

rc::Gen<Product> products() {
  const auto any = rc::gen::arbitrary<std::uint64_t>();
  const auto high = rc::gen::map(any, [](std::uint64_t below_top) { return ~(below_top / 2); });
  const auto operand = rc::gen::oneOf(any, high);
  return rc::gen::construct<Product>(operand, operand, rc::gen::distinctFrom(operand, 0U));
}

std::uint64_t exact(const Product& it) {
  const boost::multiprecision::cpp_int product = boost::multiprecision::cpp_int(it.a) * it.b;
  return static_cast<std::uint64_t>(product % it.modulus);
}

std::uint64_t wide(const Product& it) { return __uint128_t{it.a} * it.b % it.modulus; }

std::uint64_t by_doubling(const Product& it,
                          std::uint64_t (*add)(std::uint64_t, std::uint64_t, std::uint64_t)) {
  std::uint64_t sum = 0;
  for (std::uint64_t a = it.a % it.modulus, b = it.b; b > 0; b /= 2, a = add(a, a, it.modulus)) {
    if (b % 2 == 1) sum = add(sum, a, it.modulus);
  }
  return sum;
}

std::uint64_t careful(const Product& it) {
  return by_doubling(it, [](std::uint64_t x, std::uint64_t y, std::uint64_t m) {
    return x >= m - y ? x - (m - y) : x + y;
  });
}

// The sum wraps once the modulus is above 2^63.
std::uint64_t careless(const Product& it) {
  return by_doubling(it,
                     [](std::uint64_t x, std::uint64_t y, std::uint64_t m) { return (x + y) % m; });
}

TEST(Multiply, VariantsAgree) {
  crosscheck::agree(products(), exact, {{"wide", wide}, {"careful", careful}});
}

TEST(Multiply, DISABLED_Speed) {
  const auto times = crosscheck::compare(products(), {{"careful", careful}, {"wide", wide}});
  EXPECT_LT(times.ratio("wide", "careful"), 0.5);
}

TEST(Multiply, DISABLED_ACarelessSumIsCaught) {
  crosscheck::agree(products(), exact, {{"wide", wide}, {"careless", careless}});
}

}  // namespace
