// Properties with no framework. Given an argument, it calls agree(), which has no test to fail.
#include <iostream>

#include "crosscheck/check.hpp"
#include "harness/tests/library/programs/frameworks/shared.hpp"

int main(int argc, char** /*argv*/) {
  // As a framework does whose assertions crosscheck cannot hear.
  if (is_set("UNHEARD")) {
    int failures = 0;
    CROSSCHECK([&](int a) {
      if (a % 5003 == 4321) std::cout << "failure " << ++failures << '\n' << std::flush;
    });
    return failures > 0 ? 1 : 0;
  }
  if (argc > 1) {
    crosscheck::agree(rc::gen::arbitrary<List>(), length, {{"wrong", wrong_length}});
    return 0;
  }
  const crosscheck::Result result =
      crosscheck::check("Lists.AreGood", [](const List& list) { return !is_bad(list); });
  std::cout << result.report();
  return result ? 0 : 1;
}
