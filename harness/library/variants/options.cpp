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

void Options::add(MaxSize given) {
  if (given.size < 0)
    throw std::invalid_argument(fmt::format("max_size() takes 0 or more, not {}", given.size));
  max_size = given.size;
}

void Options::add(Time given) {
  constexpr double kMostSeconds = 1e9;
  const bool may_be_none = given.use == Time::For::Shrinking;
  if (!(given.seconds <= kMostSeconds &&
        (given.seconds > 0 || (may_be_none && given.seconds == 0))))
    throw std::invalid_argument(
        fmt::format("a time is a number of seconds above 0, not {}", given.seconds));
  (may_be_none ? shrink_time : given.use == Time::For::Case ? time_limit : seconds) = given.seconds;
}

void Options::add(const Share& given) {
  if (!(given.percent > 0 && given.percent <= 100))
    throw std::invalid_argument(
        fmt::format("at_least() takes a percentage above 0 and up to 100, not {}", given.percent));
  shares.push_back(given);
}

}  // namespace crosscheck::detail
