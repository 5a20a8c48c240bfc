// What the macros and the templates expand to. Not part of the public interface.
#pragma once

#include "crosscheck/detail/ranges.hpp"
#include "crosscheck/detail/state.hpp"
#include "crosscheck/example.hpp"
#include "crosscheck/generators.hpp"
#include "crosscheck/options.hpp"

namespace crosscheck::detail {

struct DrawnProperty {
  std::function<void()> check;  // It makes its own draws.
  std::string source = {};  // Text that has the list of its arguments, which are the first draws.
  std::string name = {};    // By default, that of the current test.
  Options options = {};
  // For each argument, RapidCheck's own generator if it has another here. Cases in formats 1 to 3
  // were drawn from those.
  std::vector<std::optional<rc::Gen<Any>>> stock = {};
  // Its first so many draws come from the same generators in every case.
  std::size_t fixed_draws = 0;
  bool takes_any_values = false;  // In those draws, as their types alone say what is drawn.
  bool is_whole_test = false;
  std::string compiler = {};  // That built it, which decides the order of draws in one expression.
  std::vector<std::string> variants = {};
  std::vector<std::string> skipped = {};  // The variants that cannot run here.
  std::string oracle = "the oracle";
  int usual_size = rc::kNominalSize;  // Unless a max_size is given.
  const char* file = "";              // Where it is written, if that is known.
  int line = 0;
};

struct Ending {
  enum class Type : std::uint8_t { Passed, Failed, Skipped };
  Type type = Type::Passed;
  std::string report = {};
  std::vector<std::string> commands = {};  // The long lines in the report that are to be pasted.
  std::vector<std::pair<std::string, std::string>> figures = {};  // By name, for the test's record.
};

// Replays the property's saved cases, searches, and shrinks and saves what fails.
Ending check_property(const DrawnProperty& property);

// Hands it to the test that is running. If there is none, a failure is thrown.
void deliver(const Ending& ending, const char* file, int line);

template <class T>
std::optional<rc::Gen<Any>> replaced_arbitrary() {
  if constexpr (needs_own_generator<T>()) return rc::gen::map(rc::gen::arbitrary<T>(), &Any::of<T>);
  return std::nullopt;
}

template <class Callable, class Returned, class... Args>
DrawnProperty with_arguments_of(Callable check,
                                const std::function<Returned(Args...)>* /*signature*/) {
  using Values = std::tuple<std::decay_t<Args>...>;
  (static_cast<void>(kOffered<std::decay_t<Args>>), ...);
  DrawnProperty property;
  property.stock = {replaced_arbitrary<std::decay_t<Args>>()...};
  property.fixed_draws = sizeof...(Args);
  property.takes_any_values = true;
#ifdef __clang__
  property.compiler = "Clang";
#else
  property.compiler = "GCC";
#endif
  property.check = [check, gens = std::tuple<rc::Gen<std::decay_t<Args>>...>(
                               gen_of<std::decay_t<Args>, true>()...)]() mutable {
    // Stock RapidCheck draws all the arguments as one. Braces make the draws in order.
    Values values =
        sizeof...(Args) > 0 && asked_to_reproduce()
            ? *rc::gen::arbitrary<Values>()
            : std::apply([](const auto&... gen) { return Values{detail::draw_from(gen)...}; },
                         gens);
    const auto call = [&](auto&... value) { return check(static_cast<Args&&>(value)...); };
    if constexpr (std::is_void_v<Returned>) {
      std::apply(call, values);
    } else {
      heed_returned(std::apply(call, values));
    }
  };
  return property;
}

template <class Callable, class... Given>
DrawnProperty property_of(Callable check, const Given&... options) {
  static_assert((kIsPropertyOption<Given> && ...),
                "that is no option of a property; a tolerance is for agree, agree_on and compare");
  using Signature = decltype(std::function(check));
  DrawnProperty property =
      detail::with_arguments_of(std::move(check), static_cast<const Signature*>(nullptr));
  (property.options.add(options), ...);
  return property;
}

// `kIsHeard` is false if a framework's header has been included, and ours for it has not.
template <bool kIsHeard, class Callable, class... Given>
void check_in_test(const char* source, const char* file, int line, Callable check,
                   const Given&... options) {
  static_assert(kIsHeard,
                "crosscheck would not hear this test framework's assertions: include "
                "crosscheck/gtest.hpp, crosscheck/catch2.hpp or crosscheck/doctest.hpp");
  DrawnProperty property = detail::property_of(std::move(check), options...);
  property.source = source;
  property.file = file;
  property.line = line;
  deliver(check_property(property), file, line);
}

template <class Callable>
void check_as_test(const char* arguments, const char* file, int line, Callable check) {
  DrawnProperty property = detail::property_of(std::move(check));
  property.source = arguments;
  property.file = file;
  property.line = line;
  property.is_whole_test = true;
  deliver(check_property(property), file, line);
}

}  // namespace crosscheck::detail
