// Finds the choices from which a generator makes a given value, so that the search can edit a case
// that was written by hand.
//
// A generator cannot be run backwards. So this lays the value out as our own generators and
// RapidCheck's plain ones would have drawn it, runs the generator, and tries another layout for
// each part that came out wrong.
#pragma once

#include "harness/core/choices/choices.hpp"
#include "harness/library/values/codecs.hpp"

namespace crosscheck::library {

// A case whose one draw gives `wanted`. It takes over from the recorder that is listening.
std::optional<Choices> recover_choices(const rc::Gen<detail::Any>& gen, const detail::Any& wanted);

}  // namespace crosscheck::library
