#pragma once

#include <bit>
#include <cstdint>

namespace crosscheck {

// The place of the highest bit that is set, or 0 if none is. Unlike std::bit_width, it has no
// branch.
constexpr std::uint64_t top_bit(std::uint64_t value) { return 63 - std::countl_zero(value | 1); }

}  // namespace crosscheck
