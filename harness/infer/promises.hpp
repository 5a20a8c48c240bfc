// The constraints that a set of inputs all keep.
#pragma once

#include <memory>
#include <string>

#include "harness/input/input.hpp"

namespace crosscheck {

// They are as tight as the inputs allow, since nothing says that anything more is legal.
std::vector<std::string> promises_of(const std::shared_ptr<const Format>& format,
                                     const std::vector<Input>& inputs);

}  // namespace crosscheck
