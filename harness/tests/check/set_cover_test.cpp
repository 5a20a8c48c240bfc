#include "harness/check/corpus/set_cover.hpp"

#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(SetCover, BeatsTheGreedyChoice) {
  SetCover cover = smallest_cover({{1, 2, 4, 5}, {1, 2, 3}, {4, 5, 6}, {3}, {6}});
  std::ranges::sort(cover.chosen);
  EXPECT_EQ(cover.chosen, (std::vector<std::size_t>{1, 2}));
  EXPECT_TRUE(cover.proven);
}

}  // namespace
}  // namespace crosscheck
