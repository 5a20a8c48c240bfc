// Stands in for the files of RapidCheck's library that make numbers and strings, as random.cpp does
// for another. They tell a recorder what each number is for. A value is one that RapidCheck's own
// function can make, and has the shrinks that it would give.
#include <exception>  // RapidCheck needs it first.

#include <rapidcheck/Gen.h>
#include <rapidcheck/Random.h>

#include <string>

// The types whose generators RapidCheck's headers leave to its library. detail/rapidcheck.hpp adds
// signed char.
// clang-format off
#define CROSSCHECK_EACH_NUMBER(DO)                                          \
  DO(integral, char) DO(integral, signed char) DO(integral, unsigned char)  \
  DO(integral, short) DO(integral, unsigned short)                          \
  DO(integral, int) DO(integral, unsigned)                                  \
  DO(integral, long) DO(integral, unsigned long)                            \
  DO(integral, long long) DO(integral, unsigned long long)                  \
  DO(real, float) DO(real, double)
// clang-format on

// A specialisation must be declared before those headers name it.
// NOLINTBEGIN(bugprone-macro-parentheses,readability-redundant-declaration)
namespace rc::gen {
namespace detail {
template <class T>
Shrinkable<T> integral(const Random& random, int size);
template <class T>
Shrinkable<T> real(const Random& random, int size);
#define CROSSCHECK_DECLARE(name, T) \
  template <>                       \
  Shrinkable<T> name<T>(const Random& random, int size);
CROSSCHECK_EACH_NUMBER(CROSSCHECK_DECLARE)
}  // namespace detail
template <class String>
Gen<String> string();
// The linker may take RapidCheck's file after all, for a function of std::wstring that only it has.
// On Windows, two definitions may then stand together only if both are inline.
template <>
#ifdef _WIN32
[[gnu::used]] inline
#endif
    Gen<std::string>
    string<std::string>();
}  // namespace rc::gen
// NOLINTEND(bugprone-macro-parentheses,readability-redundant-declaration)

#include <rapidcheck.h>

#include "harness/library/record/recorder.hpp"
#include "harness/library/record/script.hpp"
#include "harness/library/record/size_probe.hpp"

namespace crosscheck::library {
namespace {

using Kind = Choice::Kind;

// As RapidCheck's BitStream will read them.
struct Bits {
  std::vector<std::uint64_t> words;
  std::size_t count = 0;

  void add(std::uint64_t value, int bits) {
    const __uint128_t placed = (value & ((__uint128_t{1} << bits) - 1)) << count % 64;
    words.resize(count / 64 + 2);
    words[count / 64] |= static_cast<std::uint64_t>(placed);
    words[count / 64 + 1] |= static_cast<std::uint64_t>(placed >> 64);
    count += bits;
  }
};

// Past the nominal size, RapidCheck would shift by more bits than the type has.
int capped(int size) { return std::min(size, rc::kNominalSize); }

template <class T>
rc::Shrinkable<T> with_shrinks(T value) {
  if constexpr (std::is_integral_v<T>) {
    return rc::shrinkable::shrinkRecur(value, &rc::shrink::integral<T>);
  } else {
    return rc::shrinkable::shrinkRecur(value, &rc::shrink::real<T>);
  }
}

// RapidCheck works out each real as a double, whatever its type.
template <class T>
T stock_number(const rc::Random& random, int size) {
  if constexpr (std::is_integral_v<T>) {
    return rc::detail::bitStreamOf(random).nextWithSize<T>(capped(size));
  } else {
    return static_cast<T>(rc::gen::detail::real<long double>(random, capped(size)).value());
  }
}

template <class T>
T number(rc::Random random, int size) {
  note_size(size);
  if (!Recorder::owns(random)) {
    if (SizeProbe* probe = SizeProbe::current()) ++probe->numbers;
    return stock_number<T>(random, size);
  }
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(
        Recorder::next(random, integer_at(size, 8 * sizeof(T), std::is_signed_v<T>)));
  } else {
    rc::Random whole = Recorder::split(random);
    if (!Recorder::owns(random)) return stock_number<T>(random, size);
    Bits bits;
    const Choice wanted = integer_at(size, 64, true);
    bits.add(Recorder::next(whole, wanted), std::bit_width(wanted.most - wanted.least));
    bits.add(Recorder::next(random, integer_at(rc::kNominalSize, 64, false)), 64);
    return stock_number<T>(scripted(bits.words), size);
  }
}

// RapidCheck's own generator spells it again only if its shrinks are wanted.
struct Text {
  Text(std::vector<std::uint64_t> its_letters, int its_size)
      : letters(std::move(its_letters)), size(its_size) {}

  std::string value() const { return {letters.begin(), letters.end()}; }
  rc::Seq<rc::Shrinkable<std::string>> shrinks() const {
    Bits bits;
    bits.add(letters.size(), 64);
    // A clear bit comes before a letter that has all its eight.
    for (const std::uint64_t letter : letters) bits.add(letter << 1, 9);
    return rc::gen::detail::StringGen<std::string>()(scripted(bits.words), size).shrinks();
  }

  std::vector<std::uint64_t> letters;
  int size;
};

// It is recorded as a container of letters would be.
rc::Shrinkable<std::string> text(rc::Random random, int size) {
  const rc::gen::detail::StringGen<std::string> own;
  note_size(size);
  if (!Recorder::owns(random)) return own(random, size);
  const auto child = [&](const Choice& wanted) -> std::uint64_t {
    if (!Recorder::owns(random)) return wanted.least + random.next() % wanted.range().width();
    rc::Random part = Recorder::split(random);
    return Recorder::owns(part) ? Recorder::next(part, wanted) : wanted.most;
  };
  constexpr Choice kLetter{.least = 1, .most = 255, .kind = Kind::Letter};
  std::vector<std::uint64_t> letters(
      child({.most = static_cast<std::uint64_t>(size), .kind = Kind::Length}));
  for (std::size_t at = Recorder::owns(random) ? Recorder::next_run(random, kLetter, letters) : 0;
       at < letters.size(); ++at)
    letters[at] = child(kLetter);
  return rc::makeShrinkable<Text>(std::move(letters), size);
}

}  // namespace
}  // namespace crosscheck::library

namespace rc::gen {
namespace detail {

using crosscheck::Choice;
using crosscheck::library::Recorder;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCHECK_DEFINE(name, T)                                                          \
  template <>                                                                               \
  Shrinkable<T> name<T>(const Random& random, int size) {                                   \
    return crosscheck::library::with_shrinks(crosscheck::library::number<T>(random, size)); \
  }
// NOLINTEND(bugprone-macro-parentheses)
CROSSCHECK_EACH_NUMBER(CROSSCHECK_DEFINE)

Shrinkable<bool> boolean(const Random& random, int /*size*/) {
  Recorder::announce_if_counting({.most = 1, .kind = Choice::Kind::Number});
  return shrinkable::shrinkRecur(Random(random).next() % 2 != 0, &shrink::boolean);
}

// That share of x, to the nearest whole number. gen::inRange works out the width of its range so,
// just before it draws.
std::uint64_t scaleInteger(std::uint64_t x, int size) {
  const auto share = static_cast<std::uint32_t>(crosscheck::library::capped(size));
  const std::uint64_t most =
      x / kNominalSize * share + (x % kNominalSize * share + kNominalSize / 2) / kNominalSize;
  crosscheck::library::note_size(size);
  if (auto* probe = crosscheck::library::SizeProbe::current()) ++probe->numbers;
  if (Recorder::listening != nullptr)
    Recorder::announced = {.most = most, .kind = Choice::Kind::Number};
  return most;
}

}  // namespace detail

template <>
Gen<std::string> string<std::string>() {
  return crosscheck::library::text;
}
template Gen<std::wstring> string<std::wstring>();

}  // namespace rc::gen

template struct rc::Arbitrary<std::string>;
template struct rc::Arbitrary<std::wstring>;
