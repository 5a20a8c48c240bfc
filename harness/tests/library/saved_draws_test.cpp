#include "harness/library/saved/saved_draws.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace crosscheck::library {
namespace {

using SavedDrawsTest = OwnCorpus;

TEST_F(SavedDrawsTest, AValueHasOneFileAndComesBack) {
  DrawnCase drawn{.seed = UINT64_MAX, .draws = {{.name = "a", .type = "int", .json = "7"}}};
  const SavedDraws saved = save_draws(corpus.path(), drawn, Verdict::Crash, {"Suite.Test"});
  EXPECT_TRUE(saved.created);
  drawn.seed = 2;
  EXPECT_FALSE(save_draws(corpus.path(), drawn, Verdict::Crash, {}).created);
  const DrawnCase loaded = load_draws(saved.file);
  EXPECT_EQ(loaded.seed, UINT64_MAX);
  EXPECT_EQ(loaded.draws.at(0).json, "7");
  EXPECT_FALSE(loaded.matching.is_by_position);
  EXPECT_EQ(origin_of(saved.file).test, "Suite.Test");
}

TEST_F(SavedDrawsTest, TheValuesOfFormat1GoByPosition) {
  write_file(
      corpus.path() / "a.json",
      R"({"format": 1.0, "seed": "1", "case": 0, "size": 0, "draws": [{"type": "int", "value": 7}]})");
  EXPECT_TRUE(load_draws(corpus.path() / "a.json").matching.is_by_position);
}

}  // namespace
}  // namespace crosscheck::library
