// A function of up to 32 bits in which each bit flips a fixed set of the result's, as in a CRC.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace crosscheck {

struct BitMatrix {
  std::array<std::uint32_t, 32> columns{};  // What each bit flips.

  std::uint32_t times(std::uint32_t bits) const;
  // Of its first so many columns and rows. Nothing if two arguments have the same result there.
  std::optional<BitMatrix> inverse(std::size_t size) const;
};

}  // namespace crosscheck
