// Defines a problem whose oracle and solvers are C++ functions. See docs/typed-problems.md.
#pragma once

#include <rapidcheck/Random.h>

#include <utility>

#include "crosscheck/candidate.hpp"
#include "crosscheck/detail/definition.hpp"

namespace crosscheck {

// Any solver, programs included, as an explanation sees it. `name` is empty if there is none.
template <class In>
struct Witness {
  std::string name;
  std::function<std::optional<std::string>(const In&)> answer;
};

template <class In, class Out>
class Problem {
 public:
  using Solve = std::function<Out(const In&)>;

  // `manifest` is the text of a problem.toml, and `show` writes an answer as a program would.
  Problem(std::string_view manifest, std::function<In(const Values&)> read,
          std::function<std::string(const Out&)> show)
      : show_(std::move(show)) {
    definition_.manifest = manifest;
    definition_.read = [read = std::move(read)](const Values& values) { return own(read(values)); };
  }

  // The oracle may have an answer type of its own, if it returns the text.
  template <class Oracle>
  Problem& oracle(Oracle solve) {
    definition_.oracle = [solve = std::move(solve),
                          show = show_](const void* input) -> std::string {
      if constexpr (std::is_same_v<decltype(solve(typed(input))), std::string> &&
                    !std::is_same_v<Out, std::string>) {
        return solve(typed(input));
      } else {
        return show(solve(typed(input)));
      }
    };
    return *this;
  }

  // `domain` is constraints. The solver is tried only on inputs that keep them.
  Problem& solver(const std::string& name, Solve solve, std::vector<std::string> domain = {}) {
    return variant(name, std::move(solve), std::move(domain), false, "");
  }

  // A solver that the search must catch, with this kind of failure if one is named, such as
  // "wrong-answer" or "crash". It is listed as faulty/NAME.
  Problem& faulty(const std::string& name, Solve solve, std::vector<std::string> domain = {},
                  const std::string& verdict = "") {
    return variant("faulty/" + name, std::move(solve), std::move(domain), true, verdict);
  }

  // `check` uses RC_ASSERT and RC_PRE. Its seed is a hash of the input, so a failure repeats.
  Problem& property(
      std::string name,
      std::function<void(const In&, const Candidate<In, Out>&, std::uint64_t seed)> check,
      std::vector<std::string> solvers = {}) {
    definition_.properties.push_back(
        {std::move(name), std::move(solvers),
         [check = std::move(check)](const void* input, const detail::Variant& variant,
                                    std::uint64_t seed) {
           check(typed(input), *static_cast<const Candidate<In, Out>*>(variant.typed.get()), seed);
         }});
    return *this;
  }

  // Generators, shrink steps and explanations that run a solver need this.
  Problem& writer(std::function<void(const In&, Writer&)> write) {
    definition_.write = [write = std::move(write)](const void* input, Writer& to) {
      write(typed(input), to);
    };
    return *this;
  }

  // `make(base, bounds)` returns an rc::Gen<In>. `base` is a valid input of the size wanted, to
  // change or to ignore. A result that breaks a constraint is mended or dropped. RapidCheck's size
  // follows the size of `base`, and the generator's shrinks are tried first.
  template <class Make>
  Problem& generator(std::string name, Make make) {
    const auto grow = [make = std::move(make)](const void* base, const Bounds& bounds,
                                               std::uint64_t seed, int size,
                                               const detail::Keeps& keeps) {
      auto best = make(typed(base), bounds)(rc::Random(seed), size);
      for (bool again = static_cast<bool>(keeps); std::exchange(again, false);) {
        auto shrinks = best.shrinks();
        while (auto smaller = shrinks.next()) {
          if (!keeps(own(smaller->value()))) continue;
          best = *smaller;
          again = true;
          break;
        }
      }
      return own(best.value());
    };
    definition_.generators.push_back({std::move(name), grow});
    return *this;
  }

  template <class Make>
  Problem& generator(Make make) {
    return generator(std::to_string(definition_.generators.size() + 1), std::move(make));
  }

  // Proposes inputs that may fail as this one does. Invalid and larger ones are dropped.
  Problem& shrink_step(std::function<std::vector<In>(const In&, const Bounds&)> propose) {
    definition_.shrink_steps.push_back(
        [propose = std::move(propose)](const void* input, const Bounds& bounds) {
          std::vector<detail::Typed> proposals;
          for (In& proposal : propose(typed(input), bounds))
            proposals.push_back(own(std::move(proposal)));
          return proposals;
        });
    return *this;
  }

  // A number that the search tries to raise.
  Problem& measure(std::string name, std::function<double(const In&)> of) {
    definition_.measures.push_back(
        {std::move(name), [of = std::move(of)](const void* input) { return of(typed(input)); }});
    return *this;
  }

  // A class of inputs. Runs report its share, and the suites fail if it goes missing.
  Problem& label(std::string name, std::function<bool(const In&)> has) {
    definition_.classes.push_back({std::move(name), [has = std::move(has)](const void* input) {
                                     return has(typed(input)) ? 1.0 : 0.0;
                                   }});
    return *this;
  }

  Problem& explain(std::function<Explanation(const In&, const Witness<In>&)> tell) {
    definition_.explain = [tell = std::move(tell)](const void* input, const std::string& name,
                                                   const detail::Ask& ask) {
      return tell(typed(input), {name, [&](const In& other) { return ask(&other); }});
    };
    return *this;
  }

  // Saved cases from crosscheck_embed, which are replayed wherever the program runs.
  Problem& corpus(Files files) {
    definition_.corpus = files;
    return *this;
  }

  operator detail::Definition() const { return definition_; }

 private:
  static const In& typed(const void* input) { return *static_cast<const In*>(input); }
  static detail::Typed own(In input) { return std::make_shared<const In>(std::move(input)); }

  Problem& variant(const std::string& name, Solve solve, std::vector<std::string> domain,
                   bool faulty, const std::string& verdict) {
    const auto candidate =
        std::make_shared<const Candidate<In, Out>>(Candidate<In, Out>{name, std::move(solve)});
    const auto answer = [candidate, show = show_](const void* input) {
      return show(candidate->solve(typed(input)));
    };
    definition_.variants.push_back({name, std::move(domain), faulty, verdict, answer, candidate});
    return *this;
  }

  std::function<std::string(const Out&)> show_;
  detail::Definition definition_;
};

// Holds a Problem of any types.
using AnyProblem = detail::Definition;

// The crosscheck command line, with these as its built-in problems. Link crosscheck::crosscheck.
int main(int argc, char** argv, const std::vector<AnyProblem>& problems);

// Adds the GoogleTest suites of these problems to a program that has a main of its own, or
// GoogleTest's. It returns true, so that it can initialise a variable. Link crosscheck::suites.
bool register_tests(const std::vector<AnyProblem>& problems);

// The GoogleTest suites of these problems, and any other tests in the program. If the first
// argument is a crosscheck command, runs that instead. Link crosscheck::suites.
int test_main(int argc, char** argv, const std::vector<AnyProblem>& problems);

}  // namespace crosscheck
