#include "harness/library/run/draws.hpp"

#include <gtest/gtest.h>

// Outside crosscheck's namespace, whose own operator* would hide the ones to be tested.
namespace {

using crosscheck::detail::Any;
using crosscheck::detail::DrawSource;

// What a hundred cases draw, alone and inside another generator, and the choices that they make.
std::vector<std::string> drawn_by(const std::function<int()>& draw) {
  using namespace crosscheck;
  using namespace crosscheck::library;
  std::vector<std::string> all;
  const std::vector<Argument> none;
  Recorder recorder;
  for (DrawnCase plan{.size = 100, .choices = no_choices(100), .style = {Style::Kind::Uniform}};
       plan.number < 100; ++plan.number) {
    Drawer drawer(plan, none, start_case(plan, &recorder));
    const DrawSource::InUse in_use(drawer);
    all.push_back(std::to_string(draw()));
    all.push_back(std::to_string(*rc::gen::exec([&] { return draw() + draw(); })));
    all.push_back(drawer.described().at(0).shown);
    all.push_back(text_of(recorder.choices()));
  }
  return all;
}

TEST(Draws, AreThoseThatRapidChecksOwnOperatorMakes) {
  rc::Gen<int> gen = rc::gen::inRange(0, 1000);
  const std::vector<std::string> wanted = drawn_by([&] { return gen.operator*(); });
  EXPECT_GT(std::set(wanted.begin(), wanted.end()).size(), 200);
  EXPECT_EQ(drawn_by([&] { return *gen; }), wanted);
  EXPECT_EQ(drawn_by([&] { return *rc::Gen<int>(gen); }), wanted);
}

TEST(Draws, HideTheirTypeOnlyFromASourceThatMustSeeTheGenerator) {
  struct Source : DrawSource {
    bool must_see = false;
    Any draw(const rc::Gen<Any>& gen) override { return gen({}, 1).value(); }
    bool draw_unseen(const Make& make) override {
      if (!must_see) make({}, 2);
      return !must_see;
    }
  } source;
  const DrawSource::InUse in_use(source);
  rc::Gen<int> size = rc::gen::withSize([](int given) { return rc::gen::just(given); });
  EXPECT_EQ(*size, 2);
  EXPECT_EQ(*rc::Gen<int>(size), 2);
  source.must_see = true;
  EXPECT_EQ(*size, 1);
}

}  // namespace
