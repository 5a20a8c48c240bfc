// Generators that are searched, steered and shrunk through their choices. See docs/values.md.
#pragma once

#include "crosscheck/detail/recipes.hpp"

namespace crosscheck {

namespace detail {

rc::Gen<Made> reals_between(const Shape& shape, long double low, long double high);

}  // namespace detail

// Every value of the type, with NaN, infinities and NUL. An enum takes its named values, and a type
// with an rc::Arbitrary of your own takes that.
template <class T>
rc::Gen<T> any() {
  return detail::gen_of<T, false>();
}

// Every real, with NaN and the infinities.
template <class T = double>
rc::Gen<T> reals() {
  static_assert(std::is_floating_point_v<T>, "reals<T>() takes float, double or long double");
  return any<T>();
}

// The reals from `low` to `high`, both included, at every magnitude. With two integers they are
// doubles. Throws std::invalid_argument if there are none.
template <class Low, class High>
auto reals(Low low, High high) {
  using Common = std::common_type_t<Low, High>;
  using T = std::conditional_t<std::is_floating_point_v<Common>, Common, double>;
  return detail::built_from<T>(
      detail::reals_between(detail::shape_of<T>(), static_cast<T>(low), static_cast<T>(high)));
}

// Valid Unicode text, as UTF-8.
rc::Gen<std::string> utf8();

// Text that the regular expression matches as a whole. Throws std::invalid_argument, with the
// reason and the place, for a pattern that it cannot read.
rc::Gen<std::string> matching(const std::string& pattern);

}  // namespace crosscheck
