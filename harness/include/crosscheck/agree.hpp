// Checks variants against an oracle. See docs/variants.md.
#pragma once

#include "crosscheck/candidate.hpp"
#include "crosscheck/detail/answers.hpp"

namespace crosscheck {

// For agree() and compare(): reals, alone or inside an answer, may differ by this absolute or
// relative error.
inline detail::Within within(double tolerance) { return {tolerance}; }

namespace detail {

template <class In, class Oracle>
using AnswerOf = std::decay_t<std::invoke_result_t<Oracle&, const In&>>;

// Keeps a template argument from being deduced.
template <class T>
using Exactly = std::enable_if_t<true, T>;

}  // namespace detail

// Inside a test: requires `same(expected, actual)` of each variant's answer.
template <class In, class Oracle, class Out = detail::AnswerOf<In, Oracle>, class Same,
          class = std::enable_if_t<!std::is_convertible_v<Same, const char*>>>
void agree(const rc::Gen<In>& inputs, Oracle oracle,
           const std::vector<detail::Exactly<Candidate<In, Out>>>& variants, Same same,
           const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  static_assert(!std::is_same_v<Same, detail::Within> || std::is_floating_point_v<Out> ||
                    detail::can_save<Out>(),
                "within() cannot look inside this answer; give it to_json and from_json, or pass a "
                "predicate");
  static_cast<void>(detail::kCodecOffered<In>);
  const auto check = [&] {
    const In input = *inputs;
    detail::compare_answers([&]() -> Out { return oracle(input); }, variants.size(),
                            [&](std::size_t i) { return variants[i].solve(input); }, same,
                            detail::forms_of<Out>, detail::tolerance_of(same));
  };
  detail::DrawnProperty property{check, "(In input)"};
  for (const Candidate<In, Out>& variant : variants) property.variants.push_back(variant.name);
  detail::deliver(variants.empty()
                      ? detail::Ending{detail::Ending::Type::Failed, "agree() was given no variant"}
                      : detail::check_property(property),
                  file, line);
}

// The same, with answers compared by ==.
template <class In, class Oracle, class Out = detail::AnswerOf<In, Oracle>>
void agree(const rc::Gen<In>& inputs, Oracle oracle,
           const std::vector<detail::Exactly<Candidate<In, Out>>>& variants,
           const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  crosscheck::agree<In, Oracle, Out>(inputs, std::move(oracle), variants, detail::Equal(), file,
                                     line);
}

}  // namespace crosscheck
