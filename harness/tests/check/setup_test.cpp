#include "harness/check/setup/setup.hpp"
#include "harness/check/setup/samples.hpp"
#include "harness/tests/check/lists_problem.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(CaseReader, TellsAnIllegalCaseFromOneOutsideTheScope) {
  const crosscheck::Setup setup(lists_problem(), {.where = {"n <= 2"}});
  EXPECT_EQ(setup.reader.parse(SavedCase{.text = "2\n1   2"}).text(), "2\n1 2\n");
  EXPECT_THROW(setup.reader.parse(SavedCase{.text = "3\n1 2 3"}), InvalidInput);
  EXPECT_TRUE(setup.reader.lies_elsewhere("3\n1 2 3"));
  EXPECT_FALSE(setup.reader.lies_elsewhere("1\n10"));
}

TEST(Solvers, AMistypedNameGetsTheNearestOneOrElseAllOfThem) {
  crosscheck::Setup setup(lists_problem(), {});
  EXPECT_TRUE(says(refusal([&] { setup.solvers.named("rihgt"); }), "did you mean 'right'?"));
  EXPECT_TRUE(
      says(refusal([&] { setup.solvers.named("did-something"); }), "the choices are right, wrong"));
}

TEST(Samples, EachInputGetsItsAnswerAndNoAnswerIsAnInput) {
  const TempFolder folder(fs::temp_directory_path());
  for (const char* name : {"input1.txt", "output1.txt", "routes.txt", "xin", "xout"})
    write_file(folder.path() / name, name);
  Texts pairs;
  for (const Example& sample : load_samples({folder.path()}))
    pairs.push_back(sample.text + ":" + sample.answer.value_or(""));
  EXPECT_EQ(pairs, (Texts{"input1.txt:output1.txt", "routes.txt:", "xin:xout"}));
}

}  // namespace
}  // namespace crosscheck
