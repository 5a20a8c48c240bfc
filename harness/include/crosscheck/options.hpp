// What may follow the other arguments of CROSSCHECK, check, agree, agree_on and compare, in any
// order. See docs/variants.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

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

struct Named {
  std::string name;
};

template <class T>
inline constexpr bool kIsPropertyOption = std::is_same_v<T, Cases> || std::is_same_v<T, Named>;
template <class T>
inline constexpr bool kIsOption = std::is_same_v<T, Tolerance> || kIsPropertyOption<T>;

struct Options {
  Tolerance tolerance;
  std::optional<std::int64_t> cases;
  std::string name;

  // Each throws std::invalid_argument for a value that makes no sense.
  void add(const Tolerance& more);
  void add(Cases given);
  void add(const Named& given);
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

// The property's name within its test. Its saved cases are kept under that name.
inline detail::Named named(std::string name) { return {std::move(name)}; }

}  // namespace crosscheck
