// A case that is written in the test. See docs/library.md.
#pragma once

#include "crosscheck/detail/draws.hpp"
#include "crosscheck/options.hpp"

namespace crosscheck {

namespace detail {

// One that can be saved is loaded as its draw's type, as a saved case is. Any other must have it.
struct ExampleValue {
  const DrawnType* type;
  std::function<Any()> make;
};

template <class T>
std::shared_ptr<const ExampleValue> example_value(T value) {
  if constexpr (kIsOneOf<T, std::nullopt_t, std::nullptr_t>) {
    return detail::example_value(std::optional<int>());
  } else {
    static_assert(!kHas<T, kUnsaveable> || !kHas<T, kUncopied>,
                  "an example's value must be one that can be saved or copied");
    const auto make =
        [held = std::make_shared<const Drawn>(Drawn{Any::of(std::move(value)), nullptr})] {
          if constexpr (kHas<T, kUnsaveable>) {
            return Any::of(T(held->value.template get<T>()));
          } else {
            Reader reader;
            Value parts;
            detail::read<false>(held->value.template get<T>(), reader, parts);
            return build_any<T>(parts);
          }
        };
    return std::make_shared<const ExampleValue>(ExampleValue{&kDrawnType<T>, make});
  }
}

}  // namespace detail

// The values of the property's arguments, and then of its other draws. The case is tried first, and
// the search builds on it.
template <class... T>
detail::Example example(T... values) {
  static_assert(sizeof...(T) > 0, "example() takes one value or more");
  return {{detail::example_value(std::move(values))...}};
}

template <class T>
detail::Example example(std::initializer_list<T> items) {
  return crosscheck::example(std::vector<T>(items));
}

}  // namespace crosscheck
