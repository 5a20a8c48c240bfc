// An input as the arguments of a method.
#pragma once

#include "harness/description/input/input.hpp"

namespace crosscheck {

// For a driver: each argument as JSON, on a line of its own, and then a line for each call of a
// class, such as ["put",1,2]. Linked nodes are {"ListNode":[1,2]} and {"TreeNode":[1,null,2]}.
std::string driver_arguments(const Format& format, const Input& input);

// As a statement writes it: nums = [2,7], target = 9. For a class, a line of names and a line of
// their arguments.
std::string pasted_form(const Format& format, const Input& input);

// The axis below `axis` on the way to a variable, or kNone if the variable is not below it.
Id next_axis(const Format& format, Id axis, Id variable);

}  // namespace crosscheck
