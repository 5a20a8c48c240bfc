// The linker's --wrap sends calls of a few of RapidCheck's functions here; wrapped.cmake
// lists them. Splitting and drawing are enough to record choices. The others tell us what a number
// is for. Every value is still made by RapidCheck's own function, from the bits that spell our
// choice.
//
// Nothing else may refer to this file, so that a program that is linked without --wrap leaves it
// out.
#include <rapidcheck.h>
#include <span>

#include "harness/library/record/recorder.hpp"
#include "harness/library/record/size_probe.hpp"

#define NEXT "_ZN2rc6Random4nextEv"
#define SPLIT "_ZN2rc6Random5splitEv"
#define SCALE "_ZN2rc3gen6detail12scaleIntegerEmi"
#define BOOLEAN "_ZN2rc3gen6detail7booleanERKNS_6RandomEi"
#define NUMBERS(name, code) \
  "_ZN2rc3gen6detail" name "I" #code "EENS_10ShrinkableIT_EERKNS_6RandomEi"
#define STRING "NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"

namespace crosscheck::library::wrappers {
namespace {

using Kind = Choice::Kind;

constexpr std::uint64_t kScriptMark = 0x7363'7269'7074'6564;
constexpr Choice kRaw{.most = UINT64_MAX, .kind = Kind::Raw};

// The key of an rc::Random that gives these numbers, for as long as they exist.
struct [[gnu::may_alias]] Script {
  std::uint64_t mark;
  const std::uint64_t* next;
  const std::uint64_t* end;
};

rc::Random scripted(std::span<const std::uint64_t> numbers) {
  rc::Random random;
  reinterpret_cast<Script&>(random) = {kScriptMark, numbers.data(),
                                       numbers.data() + numbers.size()};
  return random;
}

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
int bits_at(int size) {
  return (capped(size) * static_cast<int>(8 * sizeof(T)) + rc::kNominalSize / 2) / rc::kNominalSize;
}

template <class T>
std::uint64_t choose(rc::Random& random, int bits) {
  const Wide count = Wide{1} << bits;
  const Wide least = std::is_signed_v<T> ? -(count / 2) : 0;
  return Recorder::next(random, {.least = static_cast<std::int64_t>(least),
                                 .most = static_cast<std::uint64_t>(least + count - 1),
                                 .kind = Kind::Number});
}

template <class T>
rc::Shrinkable<T> number(rc::Shrinkable<T> (*own)(const rc::Random&, int), rc::Random random,
                         int size) {
  note_size(size);
  if (!Recorder::owns(random)) {
    SizeProbe* probe = SizeProbe::current();
    if (probe == nullptr) return own(random, size);
    ++probe->numbers;
    return own(random, capped(size));
  }
  if constexpr (std::is_integral_v<T>) {
    const std::array word{choose<T>(random, bits_at<T>(size))};
    return own(scripted(word), capped(size));
  } else {
    rc::Random whole = Recorder::split(random);
    if (!Recorder::owns(random)) return own(random, capped(size));
    Bits bits;
    bits.add(choose<std::int64_t>(whole, bits_at<std::int64_t>(size)), bits_at<std::int64_t>(size));
    bits.add(choose<std::uint64_t>(random, 64), 64);
    return own(scripted(bits.words), capped(size));
  }
}

// It is recorded as a container of letters would be.
[[maybe_unused]] rc::Shrinkable<std::string> text(rc::Random random, int size) {
  const rc::gen::detail::StringGen<std::string> own;
  note_size(size);
  if (!Recorder::owns(random)) return own(random, size);
  const auto child = [&](const Choice& wanted) -> std::uint64_t {
    if (!Recorder::owns(random)) return wanted.least + random.next() % wanted.range().width();
    rc::Random part = Recorder::split(random);
    return Recorder::owns(part) ? Recorder::next(part, wanted) : wanted.most;
  };
  Bits bits;
  const std::uint64_t length =
      child({.most = static_cast<std::uint64_t>(size), .kind = Kind::Length});
  bits.add(length, 64);
  // A clear bit comes before a letter that has all its eight.
  for (std::uint64_t i = 0; i < length; ++i)
    bits.add(child({.least = 1, .most = 255, .kind = Kind::Letter}) << 1, 9);
  return own(scripted(bits.words), size);
}

}  // namespace

// A member function is called as these are, with its object first.
std::uint64_t own_next(rc::Random& random) asm("__real_" NEXT);
std::uint64_t next(rc::Random& random) asm("__wrap_" NEXT);
std::uint64_t next(rc::Random& random) {
  if (auto& script = reinterpret_cast<Script&>(random); script.mark == kScriptMark)
    return script.next < script.end ? *script.next++ : UINT64_MAX;
  const Choice wanted = std::exchange(Recorder::announced(), kRaw);
  if (Recorder::owns(random)) return Recorder::next(random, wanted);
  SizeProbe* probe = SizeProbe::current();
  return probe == nullptr ? own_next(random) : probe->next(own_next(random));
}

rc::Random own_split(rc::Random& random) asm("__real_" SPLIT);
rc::Random split(rc::Random& random) asm("__wrap_" SPLIT);
rc::Random split(rc::Random& random) {
  return Recorder::owns(random) ? Recorder::split(random) : own_split(random);
}

std::uint64_t own_scale(std::uint64_t most, int size) asm("__real_" SCALE);
std::uint64_t scale(std::uint64_t most, int size) asm("__wrap_" SCALE);
std::uint64_t scale(std::uint64_t most, int size) {
  most = own_scale(most, size);
  note_size(size);
  if (SizeProbe* probe = SizeProbe::current()) ++probe->numbers;
  // gen::inRange works out the width of its range just before it draws.
  if (Recorder::is_listening()) Recorder::announced() = {.most = most, .kind = Kind::Number};
  return most;
}

rc::Shrinkable<bool> own_flag(const rc::Random& random, int size) asm("__real_" BOOLEAN);
rc::Shrinkable<bool> flag(const rc::Random& random, int size) asm("__wrap_" BOOLEAN);
rc::Shrinkable<bool> flag(const rc::Random& random, int size) {
  Recorder::announce_if_counting({.most = 1, .kind = Kind::Number});
  return own_flag(random, size);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WRAP(name, code, T)                                                                \
  rc::Shrinkable<T> own_##code(const rc::Random&, int) asm("__real_" NUMBERS(name, code)); \
  rc::Shrinkable<T> new_##code(const rc::Random&, int) asm("__wrap_" NUMBERS(name, code)); \
  rc::Shrinkable<T> new_##code(const rc::Random& random, int size) {                       \
    return number(own_##code, random, size);                                               \
  }
// NOLINTEND(bugprone-macro-parentheses)
WRAP("8integral", a, signed char)
WRAP("8integral", c, char)
WRAP("8integral", h, unsigned char)
WRAP("8integral", s, short)
WRAP("8integral", t, unsigned short)
WRAP("8integral", i, int)
WRAP("8integral", j, unsigned)
WRAP("8integral", l, long)
WRAP("8integral", m, unsigned long)
WRAP("8integral", x, long long)
WRAP("8integral", y, unsigned long long)
WRAP("4real", f, float)
WRAP("4real", d, double)

rc::Gen<std::string> strings() asm("__wrap__ZN2rc3gen6stringI" STRING "EENS_3GenIT_EEv");
rc::Gen<std::string> strings() { return text; }
rc::Gen<std::string> arbitrary_strings() asm("__wrap__ZN2rc9ArbitraryI" STRING "vE9arbitraryEv");
rc::Gen<std::string> arbitrary_strings() { return text; }

}  // namespace crosscheck::library::wrappers
