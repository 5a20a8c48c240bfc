// Makes a value of any type from its recipe.
#pragma once

#include "harness/library/generators/source.hpp"

namespace crosscheck::library {

// It takes one child of the source. A list in it will seldom have more items than `room`.
detail::Value make_value(Source& source, const detail::Recipe& recipe, int room);

}  // namespace crosscheck::library
