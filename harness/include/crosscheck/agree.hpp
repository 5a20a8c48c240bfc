// Checks variants of a function against an oracle. See docs/variants.md.
#pragma once

#include "crosscheck/detail/variants.hpp"

namespace crosscheck {

namespace detail {

void run_agreement(const Agreement& agreement);

}  // namespace detail

// Inside a test: requires each variant to give the oracle's answer, and to leave its arguments as
// the oracle does. A variant is {name, function}, or {name, function, whether it can run here}. The
// options may include a predicate same(expected, actual).
template <class In, class Oracle, class... Options>
void agree(const rc::Gen<In>& inputs, Oracle oracle,
           const typename detail::VariantsFor<detail::InputsFromGenerator<Oracle, In>, Oracle,
                                              Options...>::Type& variants,
           Options... options) {
  detail::run_agreement(detail::agreement_of({detail::offered_supply(inputs)}, true,
                                             std::move(oracle), variants, options...));
}

// The same, with any<T>() for each of the oracle's parameters.
template <class Oracle, class = detail::NoGenerator<Oracle>, class... Options>
void agree(Oracle oracle,
           const typename detail::VariantsFor<detail::InputsFromSignature<Oracle>, Oracle,
                                              Options...>::Type& variants,
           Options... options) {
  detail::run_agreement(detail::agreement_of(detail::supplies_for(detail::draws_for<Oracle>()),
                                             false, std::move(oracle), variants, options...));
}

}  // namespace crosscheck
