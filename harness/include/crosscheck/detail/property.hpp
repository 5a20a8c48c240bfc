// What the macros and the templates expand to. Not part of the public interface.
#pragma once

#include "crosscheck/detail/state.hpp"

namespace crosscheck::detail {

struct DrawnProperty {
  std::function<void()> check;  // It makes its own draws.
  std::string source = {};  // Text that has the list of its arguments, which are the first draws.
  std::string name = {};    // By default, that of the current test.
  std::vector<std::string> variants = {};
  std::string oracle = "the oracle";
};

struct Ending {
  enum class Type : std::uint8_t { Passed, Failed, Skipped };
  Type type = Type::Passed;
  std::string report = {};
  std::string command = {};  // The line in the report that says how to reproduce a failure.
};

// Replays the property's saved cases, searches, and shrinks and saves what fails.
Ending check_property(const DrawnProperty& property);

// Hands it to the test that is running. If there is none, a failure is thrown.
void deliver(const Ending& ending, const char* file, int line);

// For a property with variants. Each names what is about to run, in case it crashes or hangs.
void begin_oracle();
bool begin_variant(std::size_t index);  // False if that one is to be left out.
void note_declined(std::size_t variant);
void note_oracle_threw();

template <class Callable, class Returned, class... Args>
std::function<void()> with_arguments_of(Callable check,
                                        const std::function<Returned(Args...)>* /*signature*/) {
  using Values = std::tuple<std::decay_t<Args>...>;
  (static_cast<void>(kCodecOffered<std::decay_t<Args>>), ...);
  return [check, gens = std::tuple<rc::Gen<std::decay_t<Args>>...>(
                     rc::gen::arbitrary<std::decay_t<Args>>()...)]() mutable {
    // Stock RapidCheck draws all the arguments as one. Braces make the draws in order.
    Values values = sizeof...(Args) > 0 && asked_to_reproduce()
                        ? *rc::gen::arbitrary<Values>()
                        : std::apply([](const auto&... gen) { return Values{*gen...}; }, gens);
    const auto call = [&](auto&... value) { return check(static_cast<Args&&>(value)...); };
    if constexpr (std::is_void_v<Returned>) {
      std::apply(call, values);
    } else {
      heed_returned(std::apply(call, values));
    }
  };
}

template <class Callable>
std::function<void()> with_drawn_arguments(Callable check) {
  using Signature = decltype(std::function(check));
  return with_arguments_of(std::move(check), static_cast<const Signature*>(nullptr));
}

template <class Callable>
void check_in_test(Callable check, const char* source, const char* file, int line) {
  deliver(check_property({with_drawn_arguments(std::move(check)), source}), file, line);
}

}  // namespace crosscheck::detail
