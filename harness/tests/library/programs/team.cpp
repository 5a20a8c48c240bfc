// A team's properties, for the tests of reproducing, campaigns and reports. With FIXED set they
// hold.
#include "crosscheck/gtest.hpp"
#include "harness/tests/library/programs/frameworks/shared.hpp"
#include "harness/tests/library/programs/guided/locks.hpp"

namespace {

CROSSCHECK_PROPERTY(Lists, AreGood, (const List& list)) { EXPECT_FALSE(is_bad(list)); }

CROSSCHECK_PROPERTY(Lists, HaveThreeFaults, (int a)) {
  EXPECT_FALSE(a % 7 == 3);
  if (is_set("ONE_FAULT")) return;
  if (a % 1009 == 500) throw std::range_error("rare");
  if (a % 211 == 100) std::abort();
}

CROSSCHECK_PROPERTY(Lists, AreLong, ()) {
  RC_ASSERT(is_set("FIXED") || (*rc::gen::just(List(30'000, 7))).empty());
}

CROSSCHECK_PROPERTY(Texts, AreHostile, (const std::string& text)) {
  RC_TAG("<img src=x>");
  RC_ASSERT(text.size() < 1000U);
  if (!is_set("FIXED"))
    RC_FAIL("</pre><script>document.title = 'taken'</script>\n::warning::taken");
}

CROSSCHECK_PROPERTY(Guided, Steps, (const List& steps)) {
  RC_CLASSIFY(steps.empty(), "empty");
  opens_by_steps(steps);
}

CROSSCHECK_PROPERTY(Guided, Word, (const std::string& word)) { is_keyword(word); }

TEST(Variants, HaveTwoFaults) {
  const auto twice = [](const List& list) {
    if (list.size() == 77) throw std::range_error("rare");
    return list.size() == 1 ? 0 : list.size();
  };
  crosscheck::agree(length, {{"twice", twice}, {"late", wrong_length}, {"right", length}});
}

TEST(Variants, AreTimed) {
  crosscheck::compare(length, {{"<b>same</b>", length}}, crosscheck::max_size(10));
}

}  // namespace
