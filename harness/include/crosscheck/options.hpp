// What may follow the other arguments of CROSSCHECK, check, agree, agree_on and compare, in any
// order. See docs/variants.md.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

namespace crosscheck {

namespace detail {

// Two reals agree if any of these that is set allows it.
struct Tolerance {
  std::optional<double> absolute = {};
  std::optional<double> relative = {};
  std::optional<std::int64_t> ulps = {};

  bool is_set() const { return absolute || relative || ulps; }
};

struct Cases {
  std::int64_t count;
};

template <class T>
inline constexpr bool kIsOption = std::is_same_v<T, Tolerance> || std::is_same_v<T, Cases>;

struct Options {
  Tolerance tolerance;
  std::optional<std::int64_t> cases;

  // Each throws std::invalid_argument for a number that makes no sense.
  void add(const Tolerance& more);
  void add(Cases given);
};

}  // namespace detail

// Reals, alone or inside an answer, may differ by this much.
inline detail::Tolerance absolute(double error) { return {error}; }
// They may differ by this part of the oracle's answer.
inline detail::Tolerance relative(double error) { return {{}, error}; }
// Either of those two.
inline detail::Tolerance within(double error) { return {error, error}; }
// They may be this many steps apart, in the less precise of their two types.
inline detail::Tolerance ulps(std::int64_t steps) { return {{}, {}, steps}; }

// The number of new cases, unless RC_PARAMS has max_success.
inline detail::Cases cases(std::int64_t count) { return {count}; }

}  // namespace crosscheck
