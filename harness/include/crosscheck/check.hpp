// Properties over any rc::Gen, with no test framework. It needs C++17. See docs/library.md.
#pragma once

#include "crosscheck/agree_on.hpp"
#include "crosscheck/compare.hpp"

namespace crosscheck {

class [[nodiscard]] Result {
 public:
  explicit Result(detail::Ending ending) : ending_(std::move(ending)) {}

  // Whether the property held.
  explicit operator bool() const { return ending_.type == detail::Ending::Type::Passed; }
  // The counterexample, or what the pass rests on.
  const std::string& report() const { return ending_.report; }

 private:
  detail::Ending ending_;
};

// The property is written as for rc::check. Its failures are saved in a folder with this name.
template <class Property, class... Options>
Result check(const std::string& name, Property property, const Options&... options) {
  detail::DrawnProperty drawn = detail::property_of(std::move(property), options...);
  drawn.name = name;
  return Result(detail::check_property(drawn));
}

}  // namespace crosscheck

// Inside a test: checks a lambda or a function, and fails the test if that does not hold. Options
// may follow it.
#define CROSSCHECK(...) \
  ::crosscheck::detail::check_in_test(#__VA_ARGS__, __FILE__, __LINE__, __VA_ARGS__)

// Without its adapter, a framework's assertions would fail unheard in a worker process.
#ifdef GTEST_TEST
#include "crosscheck/gtest.hpp"
#endif
#ifdef INTERNAL_CATCH_TEST
#include "crosscheck/catch2.hpp"
#endif
#ifdef DOCTEST_VERSION
#include "crosscheck/doctest.hpp"
#endif
