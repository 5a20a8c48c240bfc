// Times variants on the same inputs. See docs/variants.md.
#pragma once

#include <typeindex>

#include "crosscheck/agree.hpp"

namespace crosscheck {

// The times at the largest size. Each method throws std::invalid_argument for an unknown name. If
// the answers differed, nothing was timed: the numbers are then NaN, and nothing is a tie.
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

// A variant whose answer has lost its type, since a list in braces cannot give compare() that type.
template <class In>
struct TimedVariant {
  using Answer = std::shared_ptr<const void>;

  template <class Solve, class Out = AnswerOf<In, Solve>>
  TimedVariant(std::string its_name, Solve solve)
      : name(std::move(its_name)),
        type(typeid(Out)),
        answer([solve](const In& input) mutable -> Answer {
          return std::make_shared<Out>(solve(input));
        }),
        run([solve](const In& input) mutable {
          const Out out = solve(input);
          asm volatile("" : : "r"(&out) : "memory");  // So that the call is not optimised away.
        }),
        forms([](const Answer& one) { return forms_of(*static_cast<const Out*>(one.get())); }),
        is_close([](const void* expected, const void* actual, double tolerance) {
          return Within{tolerance}(*static_cast<const Out*>(expected),
                                   *static_cast<const Out*>(actual));
        }) {}

  std::string name;
  std::type_index type;
  std::function<Answer(const In&)> answer;
  std::function<void(const In&)> run;
  AnswerForms (*forms)(const Answer&);
  bool (*is_close)(const void*, const void*, double);
};

struct Comparison {
  DrawnProperty agreement;             // Its oracle is the first variant, which is the baseline.
  std::vector<std::type_index> types;  // These must all be the same.
  // Makes an input, and returns a function that runs a variant on it.
  std::function<std::function<void(std::size_t)>(const rc::Random&, int size)> prepare;
};

Timings run_comparison(const Comparison& comparison, const char* file, int line);

template <class Predicate, class Verdict, class Expected, class Actual>
auto without_types(Predicate same, const std::function<Verdict(Expected, Actual)>* /*signature*/,
                   Comparison& comparison) {
  using Out = std::decay_t<Expected>;
  comparison.types.emplace_back(typeid(Out));
  return [same](const auto& expected, const auto& actual) mutable {
    return same(*static_cast<const Out*>(expected.get()), *static_cast<const Out*>(actual.get()));
  };
}

}  // namespace detail

// Inside a test: checks that the variants agree with the first, times them at several sizes, and
// prints the table. `same` is within(tolerance), or a predicate whose parameters are not `auto`.
template <class In, class Same = detail::Within>
Timings compare(const rc::Gen<In>& inputs,
                const std::vector<detail::Exactly<detail::TimedVariant<In>>>& variants,
                Same same = within(1e-6), const char* file = __builtin_FILE(),
                int line = __builtin_LINE()) {
  static_cast<void>(detail::kCodecOffered<In>);
  detail::Comparison comparison;
  auto agrees = [&] {
    if constexpr (std::is_same_v<Same, detail::Within>) {
      return [&](const auto& expected, const auto& actual) {
        return variants[0].is_close(expected.get(), actual.get(), same.tolerance);
      };
    } else {
      return detail::without_types(same, static_cast<const decltype(std::function(same))*>(nullptr),
                                   comparison);
    }
  }();
  comparison.agreement.source = "(In input)";
  comparison.agreement.check = [&] {
    const In input = *inputs;
    detail::compare_answers([&] { return variants[0].answer(input); }, variants.size() - 1,
                            [&](std::size_t i) { return variants[i + 1].answer(input); }, agrees,
                            variants[0].forms, detail::tolerance_of(same));
  };
  for (const auto& variant : variants) {
    (&variant == variants.data() ? comparison.agreement.oracle
                                 : comparison.agreement.variants.emplace_back()) = variant.name;
    comparison.types.push_back(variant.type);
  }
  comparison.prepare = [&](const rc::Random& random, int size) {
    return [&, input = std::make_shared<const In>(inputs(random, size).value())](std::size_t i) {
      variants[i].run(*input);
    };
  };
  return detail::run_comparison(comparison, file, line);
}

}  // namespace crosscheck
