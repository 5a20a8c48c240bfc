#include "harness/core/choices/bit_matrix.hpp"

#include <bit>
#include <utility>

namespace crosscheck {

std::uint32_t BitMatrix::times(std::uint32_t bits) const {
  std::uint32_t result = 0;
  for (; bits != 0; bits &= bits - 1) result ^= columns[std::countr_zero(bits)];
  return result;
}

// By Gauss-Jordan elimination on the columns.
std::optional<BitMatrix> BitMatrix::inverse(std::size_t size) const {
  auto own = columns;
  BitMatrix other;
  for (std::size_t bit = 0; bit < size; ++bit) other.columns[bit] = std::uint32_t{1} << bit;
  for (std::size_t bit = 0; bit < size; ++bit) {
    const auto flips_it = [&](std::size_t column) { return (own[column] >> bit & 1) != 0; };
    std::size_t pivot = bit;
    while (pivot < size && !flips_it(pivot)) ++pivot;
    if (pivot == size) return std::nullopt;
    std::swap(own[bit], own[pivot]);
    std::swap(other.columns[bit], other.columns[pivot]);
    for (std::size_t column = 0; column < size; ++column) {
      if (column == bit || !flips_it(column)) continue;
      own[column] ^= own[bit];
      other.columns[column] ^= other.columns[bit];
    }
  }
  return other;
}

}  // namespace crosscheck
