// The same tests for Catch2 and doctest, which spell them alike. The includer defines PART.
#define SOFT CHECK
#define HARD REQUIRE
#include "harness/tests/library/programs/frameworks/table.inc"

TEST_CASE("check, with a comma") {
  CROSSCHECK([](const List& list) {
    INFO("some context");
    CHECK_FALSE(is_bad(list));
  });
}

TEST_CASE("require") {
  CROSSCHECK([](const List& list) {
    REQUIRE(wrong_length(list) == list.size());
    if (is_bad(list)) std::abort();
  });
}

TEST_CASE("crash") {
  CROSSCHECK([](const List& list) {
    if (is_bad(list)) std::abort();
  });
}

TEST_CASE("agree") {
  crosscheck::agree(rc::gen::arbitrary<List>(), length, {{"right", length}, {"wrong", wrong_length}});
}

TEST_CASE("classes") {
  if (!is_set("CLASSES")) return;
  crosscheck::agree_on<std::multiset<int>, std::set<int>>(crosscheck::call("add", [](auto& set, int key) {
    set.insert(key);
    return set.size();
  }));
}

TEST_CASE("row") { run_row(); }
TEST_CASE("one") { run_sites("one"); }
TEST_CASE("two") { run_sites("two"); }

TEST_CASE("parts") {
  for (const char part : setting("PARTS")) {
    const std::string name{'p', part};
    PART(name.c_str()) { run_sites(name); }
  }
}
