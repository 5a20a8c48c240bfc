#include "crosscheck/catch2.hpp"

#include "harness/tests/frameworks/shared.hpp"
#include "harness/tests/frameworks/tests.inc"
