#include "harness/core/support/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace crosscheck {

std::uint64_t hash_text(std::string_view text, std::uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

std::uint64_t hash_values(std::span<const std::int64_t> values, std::uint64_t seed) {
  return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

std::uint64_t hash_value(std::int64_t value, std::uint64_t seed) {
  return XXH3_64bits_withSeed(&value, sizeof value, seed);
}

}  // namespace crosscheck
