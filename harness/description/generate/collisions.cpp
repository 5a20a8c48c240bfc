

#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

// Signs that make the powers of `base` add up to 0. Sorted values are replaced by the differences
// of neighbours, round after round, which makes them ever smaller.
std::vector<int> cancelling_signs(Wide base, Wide modulus, std::size_t length) {
  struct Sum {
    Wide value;
    std::vector<std::pair<std::size_t, int>> terms;
  };
  std::vector<Sum> sums;
  for (Wide value = 1; sums.size() < length; value = floor_modulo(value * base, modulus))
    sums.push_back({value, {{length - 1 - sums.size(), 1}}});
  for (; !sums.empty(); sums.resize(sums.size() / 2)) {
    std::ranges::stable_sort(sums, {}, &Sum::value);
    if (sums[0].value == 0) {
      std::vector<int> signs(length);
      for (const auto& [position, sign] : sums[0].terms) signs[position] = sign;
      return signs;
    }
    for (std::size_t i = 0; 2 * i + 1 < sums.size(); ++i) {
      Sum difference = std::move(sums[2 * i + 1]);
      difference.value -= sums[2 * i].value;
      for (const auto& [position, sign] : sums[2 * i].terms)
        difference.terms.emplace_back(position, -sign);
      sums[i] = std::move(difference);
    }
  }
  return {};
}

std::array<std::string, 2> spelled(const std::vector<int>& signs, char letter) {
  std::array<std::string, 2> pair;
  for (const int sign : signs) {
    pair[0] += static_cast<char>(letter + (sign > 0 ? 1 : 0));
    pair[1] += static_cast<char>(letter + (sign < 0 ? 1 : 0));
  }
  return pair;
}

}  // namespace

std::array<std::string, 2> thue_morse_strings(std::size_t length, char letter) {
  std::vector<int> signs(length);
  for (std::size_t i = 0; i < length; ++i) signs[i] = std::popcount(i) % 2 * 2 - 1;
  return spelled(signs, letter);
}

std::array<std::string, 2> colliding_strings(std::int64_t base, std::int64_t modulus, char letter) {
  std::vector<int> signs;
  for (std::size_t length = 16; signs.empty() && length <= 2048; length *= 2)
    signs = cancelling_signs(base, modulus, length);
  return spelled(signs, letter);
}

}  // namespace crosscheck
