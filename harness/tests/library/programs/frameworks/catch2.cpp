#include "crosscheck/catch2.hpp"

#include "harness/tests/library/programs/frameworks/shared.hpp"
#include "harness/tests/library/programs/frameworks/tests.inc"
