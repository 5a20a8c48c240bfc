#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace crosscheck {

std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0);
std::uint64_t hash_values(std::span<const std::int64_t> values, std::uint64_t seed = 0);
std::uint64_t hash_value(std::int64_t value, std::uint64_t seed);

// A weaker hash of two numbers, for inner loops.
constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  const __uint128_t product = __uint128_t{a ^ 0xa0761d6478bd642f} * (b ^ 0xe7037ed1a0b428db);
  return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
}

}  // namespace crosscheck
