#include "harness/library/saved/saved_draws.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace crosscheck::library {
namespace {

using SavedDrawsTest = OwnCorpus;

TEST_F(SavedDrawsTest, AValueHasOneFileAndComesBack) {
  DrawnCase drawn{.seed = UINT64_MAX, .draws = {{.name = "a", .type = "int", .json = "7"}}};
  const CaseFile saved = case_file_for(corpus.path(), drawn, {"Suite.Test"});
  write_file(saved.path, saved.text());
  drawn.seed = 2;
  EXPECT_EQ(case_file_for(corpus.path(), drawn, {}).path, saved.path);
  const DrawnCase loaded = read_case(saved.path).drawn();
  EXPECT_EQ(loaded.seed, UINT64_MAX);
  EXPECT_EQ(loaded.draws.at(0).json, "7");
  EXPECT_FALSE(loaded.matching.is_by_position);
  EXPECT_EQ(origin_of(saved.path).test, "Suite.Test");
}

TEST_F(SavedDrawsTest, TheValuesOfFormat1GoByPosition) {
  write_file(
      corpus.path() / "a.json",
      R"({"format": 1.0, "seed": "1", "case": 0, "size": 0, "draws": [{"type": "int", "value": 7}]})");
  EXPECT_TRUE(read_case(corpus.path() / "a.json").drawn().matching.is_by_position);
}

}  // namespace
}  // namespace crosscheck::library
