// The same tests for Catch2 and doctest, which spell them alike.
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
