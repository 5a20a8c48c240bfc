#pragma once

#include <xxhash.h>

#include <cstdint>
#include <span>
#include <string_view>

namespace crosscheck {

inline std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

inline std::uint64_t hash_values(std::span<const std::int64_t> values, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

inline std::uint64_t hash_value(std::int64_t value, std::uint64_t seed) {
  return hash_values({&value, 1}, seed);
}

}  // namespace crosscheck
