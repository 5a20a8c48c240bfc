#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace crosscheck {

std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0);
std::uint64_t hash_values(std::span<const std::int64_t> values, std::uint64_t seed = 0);
std::uint64_t hash_value(std::int64_t value, std::uint64_t seed);

}  // namespace crosscheck
