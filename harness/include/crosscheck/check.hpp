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

// Whether a macro is defined where this is expanded, which may be long after this header.
#define CROSSCHECK_TEXT_OF(...) #__VA_ARGS__
#define CROSSCHECK_IS_DEFINED(name, text) (sizeof(CROSSCHECK_TEXT_OF(name)) != sizeof(text))
#define CROSSCHECK_HEARS(theirs, ours) \
  (CROSSCHECK_IS_DEFINED(ours, #ours) || !CROSSCHECK_IS_DEFINED(theirs, #theirs))

// Inside a test: checks a lambda or a function, and fails the test if that does not hold. Options
// may follow it.
#define CROSSCHECK(...)                                                \
  (::crosscheck::detail::check_in_test <                               \
       CROSSCHECK_HEARS(GTEST_HAS_RTTI, CROSSCHECK_HEARS_GTEST) &&     \
   CROSSCHECK_HEARS(CATCH_TRY, CROSSCHECK_HEARS_CATCH2) &&             \
   CROSSCHECK_HEARS(DOCTEST_VERSION_MAJOR, CROSSCHECK_HEARS_DOCTEST) > \
       (#__VA_ARGS__, __FILE__, __LINE__, __VA_ARGS__))

// A framework whose header came first gets its adapter here.
#ifdef GTEST_TEST
#include "crosscheck/gtest.hpp"
#endif
#ifdef INTERNAL_CATCH_TEST
#include "crosscheck/catch2.hpp"
#endif
#ifdef DOCTEST_VERSION
#include "crosscheck/doctest.hpp"
#endif
