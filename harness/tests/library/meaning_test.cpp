// A saved case keeps its meaning when its types change, or says that it cannot.
#include <fmt/format.h>

#include "crosscheck/gtest.hpp"
#include "harness/library/values/codecs.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace meaning {

enum class Op : std::uint8_t { Add, Multiply, Divide };

struct Box {
  int width;
  int height;
  int depth = 3;
};

struct Plain {
  int width;
  int height;
  int depth;
};

enum Rights : std::uint8_t { kRead = 1, kRun = 2, kWrite = 4 };

struct Step {
  Op op;
  int times = 5;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, op, times)

class Sealed {
 public:
  explicit Sealed(int side) : side_(side) {}
  friend std::ostream& operator<<(std::ostream& out, const Sealed& it) {
    return out << "side " << it.side_;
  }
  int side() const { return side_; }

 private:
  int side_;
};

}  // namespace meaning

namespace {

class Meaning : public OwnCorpus {
 protected:
  void save(const std::string& draws, const std::string& more = "") const {
    crosscheck::write_file(
        corpus.path() / "p/a.json",
        fmt::format(R"({{"format": 4, {} "seed": "1", "case": 0, "size": 100, "draws": [{}]}})",
                    more, draws));
  }

  // What the property gets for an argument that was saved so, or why it gets nothing.
  template <class T>
  std::string loaded(const std::string& value) const {
    save(fmt::format(R"({{"type": "{}", "value": {}}})", rc::detail::typeToString<T>(), value));
    return crosscheck::check("p", [](const T&) { return false; }).report();
  }
};

TEST_F(Meaning, AnEnumeratorGoesByItsName) {
  EXPECT_TRUE(says(loaded<meaning::Op>(R"("Divide")"), "Op::Divide"));
  EXPECT_TRUE(says(loaded<meaning::Step>(R"({"op": 2, "times": 1, "$enumerators": ["Divide"]})"),
                   "on a saved case"));
  EXPECT_TRUE(says(loaded<meaning::Step>(R"({"op": 1, "times": 1, "$enumerators": ["Divide"]})"),
                   "is stale"));
}

TEST_F(Meaning, AnAlternativeGoesByItsName) {
  using Number = std::variant<char, int>;
  EXPECT_TRUE(
      says(loaded<Number>(R"({"alternative": "int", "index": 0, "of": 1, "value": 65})"), "65"));
  EXPECT_TRUE(says(loaded<Number>(R"({"alternative": "short", "index": 0, "of": 3, "value": 65})"),
                   "is stale"));
  EXPECT_TRUE(says(loaded<Number>("[0, 65]"), "'A'"));
}

TEST_F(Meaning, ANewMemberTakesItsDefault) {
  for (const char* saved : {R"({"height": 2, "width": 1})", "[1, 2]"})
    EXPECT_TRUE(says(loaded<meaning::Box>(saved), ".width = 1, .height = 2, .depth = 3}"));
  EXPECT_TRUE(says(loaded<meaning::Step>(R"({"op": 2})"), "Op::Divide, .times = 5}"));
  EXPECT_TRUE(says((loaded<std::tuple<int, int, bool>>("[8, 9]")), "{8, 9, "));
}

TEST_F(Meaning, ARenamedMemberMakesItStale) {
  EXPECT_TRUE(says(loaded<meaning::Box>(R"({"width": 1, "tall": 2, "depth": 3})"),
                   "no longer has a member 'tall'"));
  EXPECT_TRUE(says(loaded<meaning::Step>(R"({"op": 2, "count": 9})"), "is stale"));
}

TEST_F(Meaning, ANewMemberWithNoNameIsTriedInEachPlace) {
  save(R"({"type": "meaning::Plain", "value": [123456, 654321]})");
  const auto holds = [](const meaning::Plain& box) {
    return box.height != 123456 || box.depth != 654321;
  };
  EXPECT_TRUE(says(crosscheck::check("p", holds).report(), "on a saved case"));
}

TEST_F(Meaning, ANewMemberWithADefaultNeedsNoGuess) {
  save(R"({"type": "meaning::Box", "value": [123456, 654321]})");
  const auto holds = [](const meaning::Box& box) { return box.depth != 654321; };
  EXPECT_FALSE(says(crosscheck::check("p", holds).report(), "on a saved case"));
}

TEST_F(Meaning, FlagsGoByTheirNames) {
  EXPECT_TRUE(says(loaded<meaning::Rights>(R"("kRead|kWrite")"), "Rights(5)"));
  EXPECT_EQ(crosscheck::library::json_of(crosscheck::detail::Any::of(meaning::Rights(5))),
            R"("kRead|kWrite")");
}

TEST_F(Meaning, APrinterMayBeAdded) {
  save(R"j({"type": "meaning::Sealed", "name": "it", "shown": "<???>", "choices": "(77)"})j");
  const auto holds = [] {
    return (*rc::gen::construct<meaning::Sealed>(rc::gen::inRange(0, 100)).as("it")).side() != 77;
  };
  EXPECT_TRUE(says(crosscheck::check("p", holds).report(), "on a saved case"));
}

TEST_F(Meaning, DrawsMayComeInAnotherCompilersOrder) {
  std::string draws;
  for (const int value : {2002, 1001, 4004, 3003})
    draws += fmt::format(R"({}{{"type": "int", "name": "n", "value": {}}})",
                         draws.empty() ? "" : ",", value);
  const auto holds = [] {
    std::vector<int> all(4);
    for (int& one : all) one = *rc::gen::arbitrary<int>().as("n");
    return all != std::vector{1001, 2002, 3003, 4004};
  };
  save(draws, R"("compiler": "another",)");
  EXPECT_TRUE(says(crosscheck::check("p", holds).report(), "on a saved case"));
}

}  // namespace
