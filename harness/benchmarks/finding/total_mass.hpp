#pragma once

// The answer to a valid fireball input, given as its tokens: N M K, then r c m s d, M times.
// Built without a fault as a shared library, this is the peers' in-process reference.
extern "C" int total_mass(const int* tokens);
