// The list of variants that agree() and compare() take. Not part of the public interface.
#pragma once

#include "crosscheck/candidate.hpp"
#include "crosscheck/detail/functions.hpp"

namespace crosscheck::detail {

struct NamedFunction {
  std::string name;
  Function function;
  bool runs_here = true;
};

struct Agreement {
  std::vector<Supply> inputs;  // A draw is made from each.
  bool has_generator = false;
  NamedFunction oracle = {};
  std::vector<NamedFunction> variants = {};
  Options options = {};
  void* predicate = nullptr;
  Line line = {};
};

template <class... Given>
struct PredicateAmong {
  using Type = void;
};
template <class First, class... Others>
struct PredicateAmong<First, Others...> {
  using Later = typename PredicateAmong<Others...>::Type;
  static_assert(kIsOption<First> || std::is_void_v<Later>,
                "only one predicate can judge the answers");
  using Type = std::conditional_t<kIsOption<First>, Later, First>;
};

template <class Given>
void add_option(Agreement& agreement, Given& given) {
  if constexpr (kIsOption<Given>) {
    agreement.options.add(given);
  } else {
    agreement.predicate = std::addressof(given);
  }
}

template <class F, class... Argument>
constexpr bool takes(Types<Argument...> /*arguments*/) {
  return std::is_invocable_v<F&, Argument&...> || std::is_invocable_v<F&, Argument&&...>;
}

// A tuple is spread over the arguments, unless the function takes it whole.
template <class F, class In>
constexpr bool spreads() {
  if constexpr (kIsTuple<In>) return !takes<F>(Types<In>());
  return false;
}

// A generic function gets what it can bind, and one that binds only what it can change is taken to
// change it. What could not be compared afterwards is passed as const.
template <class F, class... Given>
auto guess_parameters() {
  if constexpr (!std::is_invocable_v<F&, Given&...>) {
    return Types<Given&&...>();
  } else if constexpr (!std::is_invocable_v<F&, Given&&...>) {
    return Types<std::conditional_t<kHas<Given, kIncomparable>, const Given&, Given&>...>();
  } else {
    return Types<std::conditional_t<true, Unknown, Given>...>();
  }
}

template <class F, class... Given>
auto parameters_for(Types<Given...> /*arguments*/) {
  if constexpr (!kCompiles<Parameters, F>) {
    return guess_parameters<F, Given...>();
  } else if constexpr (Parameters<F>::kCount == sizeof...(Given)) {
    return Parameters<F>();
  } else {
    static_assert(takes<F>(Types<Given...>()),
                  "this function takes another number of arguments than are drawn for it; a "
                  "default argument counts, so call such a function from a lambda");
    return guess_parameters<F, Given...>();
  }
}

// What is drawn for a function, and whether that is one tuple to be spread.
template <class Draws, bool kSpreads>
struct Inputs {
  template <class F, class Expected>
  using Call = typename Signature<
      void, Draws, kSpreads,
      decltype(parameters_for<F>(
          std::conditional_t<
              kSpreads,
              Parts<typename Nth<0, std::conditional_t<kSpreads, Draws, Types<int>>>::type>,
              Draws>()))>::template Call<F, Expected>;
};

template <class F, class In>
using InputsFromGenerator = Inputs<Types<In>, spreads<F, In>()>;

template <class F>
auto draws_for() {
  static_assert(kCompiles<Parameters, F>,
                "this function has no single signature, so its arguments need a generator");
  return detail::owners_of(Parameters<F>());
}

template <class F>
using InputsFromSignature = Inputs<decltype(draws_for<F>()), false>;

template <class T>
Supply offered_supply(const rc::Gen<T>& gen) {
  static_cast<void>(kOffered<T>);
  return detail::supply_of(gen);
}

template <class... T>
std::vector<Supply> supplies_for(Types<T...> /*draws*/) {
  (static_cast<void>(kOfferedAlone<T>), ...);
  return {Supply{draws_of(recipe_of<T, false>(), kDrawnType<T>), &emplace_afresh<T>}...};
}

template <class From, class Oracle, class Predicate>
struct OneVariant : NamedFunction {
  using Expected = typename From::template Call<Oracle, void>::Answer;

  template <class F, class Flag = bool>
  OneVariant(std::string its_name, F its_function, const Flag& can_run_here = true)
      : NamedFunction{std::move(its_name),
                      function_of<typename From::template Call<F, Expected>, Expected, Predicate>(
                          kept(std::move(its_function))),
                      static_cast<bool>(can_run_here)} {}
  template <class In, class Out>
  OneVariant(const Candidate<In, Out>& one) : OneVariant(one.name, one.solve) {}
  template <class Name, class F>
  OneVariant(const std::pair<Name, F>& one) : OneVariant(one.first, one.second) {}
};

// It is made where the user's call stands, and so knows that line.
template <class One>
struct List {
  List(std::initializer_list<One> given, const char* file = __builtin_FILE(),
       int number = __builtin_LINE())
      : all(given), line{file, number} {}
  template <class Range, class = lookup::Item<Range>>
  List(const Range& given, const char* file = __builtin_FILE(), int number = __builtin_LINE())
      : all(std::begin(given), std::end(given)), line{file, number} {}

  std::vector<One> all;
  Line line;
};

template <class From, class Oracle, class... Given>
struct VariantsFor {
  using Type = List<OneVariant<From, Oracle, typename PredicateAmong<Given...>::Type>>;
};

template <class From, class Oracle, class Predicate, class... Given>
Agreement agreement_of(std::vector<Supply> inputs, bool has_generator, Oracle oracle,
                       const List<OneVariant<From, Oracle, Predicate>>& variants,
                       Given&... options) {
  Agreement agreement{std::move(inputs), has_generator};
  agreement.oracle = {"the oracle",
                      From::template Call<Oracle, void>::template erased<std::is_void_v<Predicate>>(
                          kept(std::move(oracle)))};
  agreement.variants.assign(variants.all.begin(), variants.all.end());
  agreement.line = variants.line;
  (detail::add_option(agreement, options), ...);
  return agreement;
}

template <class T>
using NoGenerator = std::enable_if_t<!kIs<rc::Gen, T> && !kIs<GenByDefault, T>>;

}  // namespace crosscheck::detail
