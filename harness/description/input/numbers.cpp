#include "harness/description/input/numbers.hpp"

#include <array>
#include <bit>

namespace crosscheck {
namespace {

constexpr std::array<std::uint64_t, 12> kBases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

bool passes_miller_rabin(std::uint64_t n, std::uint64_t base) {
  const auto product = [n](std::uint64_t a, std::uint64_t b) {
    return static_cast<std::uint64_t>(__uint128_t{a} * b % n);
  };
  const int twos = std::countr_zero(n - 1);
  std::uint64_t value = 1;
  for (std::uint64_t exponent = (n - 1) >> twos; exponent > 0;
       exponent /= 2, base = product(base, base)) {
    if (exponent % 2 == 1) value = product(value, base);
  }
  if (value == 1) return true;
  for (int left = twos; left > 0; --left, value = product(value, value)) {
    if (value == n - 1) return true;
  }
  return false;
}

}  // namespace

bool is_prime(Wide number) {
  if (number < 2 || number > UINT64_MAX) return false;
  const auto n = static_cast<std::uint64_t>(number);
  for (const std::uint64_t small : kBases) {
    if (n % small == 0) return n == small;
  }
  // Narrowing asks about one number several times.
  thread_local std::uint64_t last_prime = 0;
  // The first four bases decide every number below 3,215,031,751, and all twelve the rest.
  if (n != last_prime &&
      !std::ranges::all_of(std::span(kBases).first(n < 3'215'031'751 ? 4 : kBases.size()),
                           [&](std::uint64_t base) { return passes_miller_rabin(n, base); }))
    return false;
  last_prime = n;
  return true;
}

int compare_decimals(std::span<const std::int64_t> a, std::span<const std::int64_t> b) {
  const bool a_negative = !a.empty() && a[0] == '-';
  const bool b_negative = !b.empty() && b[0] == '-';
  if (a_negative != b_negative) return a_negative ? -1 : 1;
  const auto order = a.size() != b.size() ? a.size() <=> b.size()
                                          : std::lexicographical_compare_three_way(
                                                a.begin(), a.end(), b.begin(), b.end());
  return std::is_eq(order) ? 0 : std::is_lt(order) == a_negative ? 1 : -1;
}

std::string next_decimal(std::string text, int step) {
  if (text == "0") return step > 0 ? "1" : "-1";
  const bool negative = text[0] == '-';
  if (negative) text[0] = '0';
  text.insert(text.begin(), '0');
  const bool grows = negative == (step < 0);
  auto digit = text.rbegin();
  for (; *digit == (grows ? '9' : '0'); ++digit) *digit = grows ? '0' : '9';
  *digit = static_cast<char>(*digit + (grows ? 1 : -1));
  text.erase(0, text.find_first_not_of('0'));
  return text.empty() ? "0" : negative ? "-" + text : text;
}

}  // namespace crosscheck
