// Times variants on the same inputs. See docs/variants.md.
#pragma once

#include "crosscheck/agree.hpp"

namespace crosscheck {

// The times at the largest size. Each method throws std::invalid_argument for an unknown name. If
// the answers differed, or a variant was skipped, its numbers are NaN and it is in no tie.
class Timings {
 public:
  Timings(std::vector<std::string> names, std::vector<std::vector<double>> rounds)
      : names_(std::move(names)), rounds_(std::move(rounds)) {}

  // The median for one call.
  double seconds(const std::string& variant) const;
  // Below 1 if the variant is faster than the baseline.
  double ratio(const std::string& variant, const std::string& baseline) const;
  // Whether their difference is within the noise.
  bool is_tie(const std::string& variant, const std::string& baseline) const;

 private:
  const std::vector<double>& rounds_of(const std::string& variant) const;

  std::vector<std::string> names_;
  std::vector<std::vector<double>> rounds_;
};

namespace detail {

// An entry of a list that has no oracle before it. It cannot know the types of the others, so the
// library checks that they go together.
struct Timed : NamedFunction {
  const Outline* answer;
  std::vector<Spelling> draws;
  std::vector<Supply> (*supplies)();  // Null if there is a generator.
};

// `In` is void if there is no generator.
template <class In, class Predicate>
struct TimedVariant : Timed {
  template <class F, class Flag = bool>
  TimedVariant(std::string its_name, F its_function, const Flag& can_run_here = true) : Timed{} {
    name = std::move(its_name);
    runs_here = static_cast<bool>(can_run_here);
    if constexpr (std::is_void_v<In>) {
      take<InputsFromSignature<F>>(std::move(its_function));
      name_draws(draws_for<F>());
    } else {
      take<InputsFromGenerator<F, In>>(std::move(its_function));
    }
  }
  template <class Input, class Out>
  TimedVariant(const Candidate<Input, Out>& one) : TimedVariant(one.name, one.solve) {}
  template <class Name, class F>
  TimedVariant(const std::pair<Name, F>& one) : TimedVariant(one.first, one.second) {}

 private:
  template <class From, class F>
  void take(F given) {
    using Call = typename From::template Call<F, void>;
    function = function_of<Call, typename Call::Answer, Predicate>(kept(std::move(given)));
    answer = &OutlineOf<typename Call::Answer>::kOutline;
  }

  template <class... T>
  void name_draws(Types<T...> /*types*/) {
    draws = {&spell_type<T>...};
    supplies = [] { return detail::supplies_for(Types<T...>()); };
  }
};

template <class In, class... Given>
struct TimedVariantsFor {
  using Type = List<TimedVariant<In, typename PredicateAmong<Given...>::Type>>;
};

// Its oracle is the baseline, unless it is to be the first of `listed`.
Timings run_comparison(Agreement agreement, const std::vector<Timed>* listed = nullptr);

template <class One, class... Given>
Timings compare_listed(std::vector<Supply> inputs, const List<One>& variants, Given&... options) {
  Agreement agreement{std::move(inputs)};
  agreement.has_generator = !agreement.inputs.empty();
  agreement.line = variants.line;
  (detail::add_option(agreement, options), ...);
  const std::vector<Timed> listed(variants.all.begin(), variants.all.end());
  return detail::run_comparison(std::move(agreement), &listed);
}

template <class T>
using Callable = std::enable_if_t<!kIsOption<T> && !is_range<T>(), NoGenerator<T>>;

}  // namespace detail

// Inside a test: checks that the variants agree with the first, times them at several sizes, and
// prints the table. The options are those of agree(), and the default tolerance is relative(1e-6).
template <class In, class... Options>
Timings compare(const rc::Gen<In>& inputs,
                const typename detail::TimedVariantsFor<In, Options...>::Type& variants,
                Options... options) {
  return detail::compare_listed({detail::offered_supply(inputs)}, variants, options...);
}

// The same, with any<T>() for each parameter.
template <class... Options>
Timings compare(const typename detail::TimedVariantsFor<void, Options...>::Type& variants,
                Options... options) {
  return detail::compare_listed({}, variants, options...);
}

// These two take what agree() takes. The baseline is called "the oracle".
template <class In, class Oracle, class = detail::Callable<Oracle>, class... Options>
Timings compare(const rc::Gen<In>& inputs, Oracle oracle,
                const typename detail::VariantsFor<detail::InputsFromGenerator<Oracle, In>, Oracle,
                                                   Options...>::Type& variants,
                Options... options) {
  return detail::run_comparison(detail::agreement_of({detail::offered_supply(inputs)}, true,
                                                     std::move(oracle), variants, options...));
}

template <class Oracle, class = detail::Callable<Oracle>, class... Options>
Timings compare(Oracle oracle,
                const typename detail::VariantsFor<detail::InputsFromSignature<Oracle>, Oracle,
                                                   Options...>::Type& variants,
                Options... options) {
  return detail::run_comparison(
      detail::agreement_of(detail::supplies_for(detail::draws_for<Oracle>()), false,
                           std::move(oracle), variants, options...));
}

}  // namespace crosscheck
