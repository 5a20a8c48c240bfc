// Properties whose cases in data/corpora/draws-3-types were saved as choices, or in other forms
// than today's.
#include "crosscheck/gtest.hpp"

namespace {

enum class Colour : std::uint8_t { Red, Green, Blue };

struct Pixel {
  int x;
  Colour colour;
};

}  // namespace

template <>
struct rc::Arbitrary<Colour> {
  static auto arbitrary() { return gen::element(Colour::Red, Colour::Green, Colour::Blue); }
};

template <>
struct rc::Arbitrary<Pixel> {
  static auto arbitrary() { return gen::construct<Pixel, int, Colour>(); }
};

namespace {

CROSSCHECK_PROPERTY(Earlier, Enums, (Colour colour, const std::vector<Colour>& others)) {
  RC_ASSERT(colour != Colour::Blue || others != std::vector{Colour::Green});
}

CROSSCHECK_PROPERTY(Earlier, Reals, (const std::pair<double, Pixel>& sample, long double weight)) {
  RC_ASSERT(sample.first < 1000 || sample.second.x < 77 || weight < 55);
}

CROSSCHECK_PROPERTY(Earlier, WideStrings, (const std::pair<std::u16string, Pixel>& label)) {
  RC_ASSERT(label.first.size() < 2U || label.second.x < 61);
}

CROSSCHECK_PROPERTY(Earlier, UnnamedStructs, ()) {
  const Pixel low =
      *rc::gen::construct<Pixel>(rc::gen::inRange(0, 50), rc::gen::arbitrary<Colour>());
  const Pixel high =
      *rc::gen::construct<Pixel>(rc::gen::inRange(100, 200), rc::gen::arbitrary<Colour>());
  RC_ASSERT(low.x < 33 || high.x < 144);
}

TEST(Earlier, Variants) {
  crosscheck::agree(rc::gen::arbitrary<Pixel>(), [](const Pixel& pixel) { return pixel.x; },
                    {{"capped", [](const Pixel& pixel) { return std::min(pixel.x, 4095); }}});
}

}  // namespace
