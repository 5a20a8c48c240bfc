// What CROSSCHECK_PROPERTY and agree() expand to. Not part of the public interface.
#pragma once

#include "crosscheck/detail/rapidcheck.hpp"

namespace crosscheck::detail {

struct DrawnProperty {
  std::function<void()> check;  // It makes its own draws.
  const char* file;
  int line;
  std::string arguments = {};  // As they were declared. They are the first draws.
  std::string variant = {};    // Tells apart the properties of one test.
};

// Adds a failure to the current test for each case that fails, or is stale.
void check_property(const DrawnProperty& property);

// Names what is about to run, in case it crashes, throws or hangs.
void now_running(const char* what);

// Whether a GoogleTest assertion has failed or skipped in this case.
bool case_has_ended();

template <class... Args>
std::function<void()> with_drawn_arguments(void (*check)(Args...)) {
  (static_cast<void>(kCodecOffered<std::decay_t<Args>>), ...);
  return [check, gens = std::tuple(rc::gen::arbitrary<std::decay_t<Args>>()...)] {
    // Braces make the draws in order.
    auto values = std::apply(
        [](const auto&... gen) { return std::tuple<std::decay_t<Args>...>{*gen...}; }, gens);
    std::apply([&](auto&... value) { check(static_cast<Args&&>(value)...); }, values);
  };
}

// Each case gets a fixture of its own.
template <class Fixture, class... Args>
std::function<void()> with_fixture(void (Fixture::* /*check*/)(Args...)) {
  return with_drawn_arguments(+[](Args... arguments) {
    Fixture fixture;
    fixture.crosscheck_set_up();
    try {
      if (!case_has_ended()) fixture.crosscheck_check(std::forward<Args>(arguments)...);
    } catch (...) {
      fixture.crosscheck_tear_down();
      throw;
    }
    fixture.crosscheck_tear_down();
  });
}

}  // namespace crosscheck::detail
