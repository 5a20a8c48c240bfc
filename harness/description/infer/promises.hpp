// The constraints that a set of inputs all keep.
#pragma once

#include <memory>
#include <string>

#include "harness/description/input/input.hpp"

namespace crosscheck {

// With this many inputs, even an unusual rule that they all keep is unlikely to be chance.
constexpr std::size_t kManyInputs = 30;

// They are as tight as the inputs allow, since nothing says that anything more is legal.
std::vector<std::string> promises_of(const std::shared_ptr<const Format>& format,
                                     const std::vector<Input>& inputs);

// The same without those that only limit one variable's values.
std::vector<std::string> relations_of(const std::shared_ptr<const Format>& format,
                                      const std::vector<Input>& inputs);

}  // namespace crosscheck
