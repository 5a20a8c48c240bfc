#include "crosscheck/catch2.hpp"

#include "harness/tests/library/programs/frameworks/shared.hpp"

#define PART SECTION
#include "harness/tests/library/programs/frameworks/tests.inc"

#ifdef SKIP
TEST_CASE("skip") {
  if (!is_set("SKIPS")) return;
  CROSSCHECK([](int a) {
    if (a % 2 != 0 || setting("SKIPS") == "all") SKIP("not this one");
    CHECK(a % 2 == 0);
  });
}
#endif
