#pragma once

#include <functional>
#include <string>

namespace crosscheck {

// A named solver: a variant for agree(), or the one that a problem's property tests.
template <class In, class Out>
struct Candidate {
  std::string name;
  std::function<Out(const In&)> solve;
};

}  // namespace crosscheck
