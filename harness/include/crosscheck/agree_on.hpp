// Checks classes against an oracle, on sequences of calls. See docs/variants.md.
#pragma once

#include "crosscheck/detail/sequences.hpp"

namespace crosscheck {

// One kind of call, as in call("put", [](auto& cache, int key, int value) { cache.put(key, value);
// }). It may end in a generator for each argument. With none, each is any<T>().
template <class F, class... T>
detail::CallKind<F, T...> call(detail::Name name, F function, rc::Gen<T>... arguments) {
  return {std::move(name), std::move(function), {detail::offered_supply(arguments)...}};
}

// The arguments of the constructors. Without it, the classes are default-constructed.
template <class... T>
detail::Construction<T...> constructed_from(rc::Gen<T>... arguments) {
  return {{detail::offered_supply(arguments)...}};
}

// Inside a test: makes the same calls on an object of each class, and requires each call to give
// the oracle's answer. It takes calls, constructed_from and options, in any order.
template <class Oracle, class... Variants, class... Given>
void agree_on(Given... given) {
  static_assert(sizeof...(Variants) > 0,
                "agree_on takes the oracle's class, and then one other or more");
  static_assert((detail::kIs<detail::CallKind, Given> || ...), "agree_on takes one call() or more");
  static_assert(!detail::kIsAmong<detail::Example, Given...>,
                "agree_on takes no example(); write the calls in a saved case");
  static_assert((detail::kIs<detail::Construction, Given> + ... + 0) <= 1,
                "agree_on takes constructed_from() only once");
  detail::ClassAgreement agreement{{&detail::spell_type<Oracle>, &detail::spell_type<Variants>...}};
  if constexpr (!(detail::kIs<detail::Construction, Given> || ...))
    detail::add_to<Oracle, Variants...>(agreement, detail::Construction<>());
  (detail::add_to<Oracle, Variants...>(agreement, std::move(given)), ...);
  detail::run_agreement(agreement);
}

}  // namespace crosscheck
