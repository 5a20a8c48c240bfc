#include "crosscheck/options.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace crosscheck::detail {

void Options::add(const Tolerance& more) {
  const auto widen = [](auto& own, auto given) {
    if (given && !(*given >= 0))
      throw std::invalid_argument(fmt::format("a tolerance is 0 or more, not {}", *given));
    own = std::max(own, given);
  };
  widen(tolerance.absolute, more.absolute);
  widen(tolerance.relative, more.relative);
  widen(tolerance.ulps, more.ulps);
}

void Options::add(Cases given) {
  if (given.count < 1)
    throw std::invalid_argument(fmt::format("cases() takes a number above 0, not {}", given.count));
  cases = given.count;
}

void Options::add(const Named& given) {
  if (given.name.empty()) throw std::invalid_argument("named() takes a name that is not empty");
  name = given.name;
}

}  // namespace crosscheck::detail
