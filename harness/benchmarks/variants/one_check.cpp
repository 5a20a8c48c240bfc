// One check, written with agree, or with STOCK defined, with RapidCheck and GoogleTest alone.
#ifdef STOCK
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#else
#include <crosscheck/gtest.hpp>
#endif

std::vector<int> plainly(const std::vector<int>& items, const std::string& rule);
std::vector<int> quickly(const std::vector<int>& items, const std::string& rule);

#ifdef STOCK
RC_GTEST_PROP(Filter, VariantsAgree, (const std::vector<int>& items, const std::string& rule)) {
  RC_ASSERT(quickly(items, rule) == plainly(items, rule));
}
#else
TEST(Filter, VariantsAgree) { crosscheck::agree(plainly, {{"quickly", quickly}}); }
#endif
