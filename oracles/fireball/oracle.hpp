// Two oracles, in cpp_int so that they share no overflow with a solver.
#pragma once

#include <string>

#include "solvers/fireball/fireball.hpp"

namespace fireball {

// The answer in decimal, for any K. It stops once N turns pass without a merge.
std::string oracle(const Input& input);

// The statement with no shortcut, so K must be small. It fills `history` unless that is null.
std::string literal_oracle(const Input& input, History* history = nullptr);

}  // namespace fireball
