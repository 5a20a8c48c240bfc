// What may follow the other arguments of CROSSCHECK, check, agree, agree_on and compare, in any
// order. See docs/library.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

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

struct MaxSize {
  int size;
};

struct Time {
  enum class For : std::uint8_t { Search, Case, Shrinking };
  For use;
  double seconds;
};

struct ExampleValue;
struct Example {
  std::vector<std::shared_ptr<const ExampleValue>> values;
};

struct Share {
  double percent;
  std::string tag;
};

struct Exhaustive {};

template <class T, class... Others>
inline constexpr bool kIsAmong = (std::is_same_v<T, Others> || ...);
template <class T>
inline constexpr bool kIsPropertyOption =
    kIsAmong<T, Cases, Named, MaxSize, Time, Example, Share, Exhaustive>;
template <class T>
inline constexpr bool kIsOption = std::is_same_v<T, Tolerance> || kIsPropertyOption<T>;

struct Options {
  Tolerance tolerance;
  std::optional<std::int64_t> cases;
  std::string name;
  std::optional<int> max_size;
  std::optional<double> seconds;
  std::optional<double> time_limit;
  std::optional<double> shrink_time;
  std::vector<Example> examples;
  std::vector<Share> shares;
  bool is_exhaustive = false;

  // Each throws std::invalid_argument for a value that makes no sense.
  void add(const Tolerance& more);
  void add(Cases given);
  void add(const Named& given);
  void add(MaxSize given);
  void add(Time given);
  void add(const Example& given) { examples.push_back(given); }
  void add(const Share& given);
  void add(Exhaustive /*given*/) { is_exhaustive = true; }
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

// It searches for this long, unless CROSSCHECK_TIME or CROSSCHECK_TOTAL_TIME is set.
inline detail::Time seconds(double time) { return {detail::Time::For::Search, time}; }
// The seconds for one case, unless CROSSCHECK_TIME_LIMIT is set.
inline detail::Time time_limit(double time) { return {detail::Time::For::Case, time}; }
// The seconds for shrinking a failure. With 0, it is not shrunk.
inline detail::Time shrink_time(double time) { return {detail::Time::For::Shrinking, time}; }
// No case is larger, unless RC_PARAMS has max_size.
inline detail::MaxSize max_size(int size) { return {size}; }

// It fails unless this percentage of its new cases, or more, have that RC_TAG or RC_CLASSIFY.
inline detail::Share at_least(double percent, std::string tag) { return {percent, std::move(tag)}; }

// It tries every case that its generators can make, and fails with the reason if it cannot.
inline detail::Exhaustive exhaustive() { return {}; }

// The property's name within its test. Its saved cases are kept under that name.
inline detail::Named named(std::string name) { return {std::move(name)}; }

}  // namespace crosscheck
