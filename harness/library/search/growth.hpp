// Tells a case that is merely too large from one that hangs or blows up.
//
// The user never asked for a size past the usual, and a brute force may well need years for it. But
// then its cost has risen step by step: the least size that breaks a far tighter limit still keeps
// the real one. A hang has no such sizes. It goes from quick to never at once.
#pragma once

#include "harness/library/run/attempt.hpp"

namespace crosscheck::library {

// Whether gen::scale has taken a part of this large case past its bound, on a branch that the probe
// of its generator did not take.
bool has_outgrown_scale(const Subject& subject, const DrawnCase& plan);

// Whether this large case, cut to the usual size, fails only once its generators have been probed.
// One of them then has side effects, which the probe has repeated.
bool is_upset_by_probes(const Subject& subject, DrawnCase plan);

// With limits that are a small part of its own.
Subject tightened(Subject subject);

// `plan` is past the usual size, and breaks those tight limits. If this returns false, it has
// become the smallest such case that was found.
bool is_merely_large(const Subject& subject, DrawnCase& plan);

}  // namespace crosscheck::library
