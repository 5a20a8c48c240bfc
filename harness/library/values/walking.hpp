// From an object that has lost its type to its Value.
#pragma once

#include "crosscheck/detail/value.hpp"

namespace crosscheck::library {

detail::Value read_object(detail::Read read, const void* object, detail::Reader reader = {});

}  // namespace crosscheck::library
