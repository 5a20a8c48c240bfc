// The linker's --wrap sends calls of a few of RapidCheck's functions here; wrapped.cmake
// lists them. Splitting and drawing are enough to record choices. The others tell us what a number
// is for. A value is one that RapidCheck's own function can make, and has the shrinks that it would
// give.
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
    const std::uint64_t bits =
        Recorder::next(random, integer_at(size, 8 * sizeof(T), std::is_signed_v<T>));
    return rc::shrinkable::shrinkRecur(static_cast<T>(bits), &rc::shrink::integral<T>);
  } else {
    rc::Random whole = Recorder::split(random);
    if (!Recorder::owns(random)) return own(random, capped(size));
    Bits bits;
    const Choice wanted = integer_at(size, 64, true);
    bits.add(Recorder::next(whole, wanted),
             static_cast<int>(std::bit_width(wanted.most - wanted.least)));
    bits.add(Recorder::next(random, integer_at(rc::kNominalSize, 64, false)), 64);
    return own(scripted(bits.words), capped(size));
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
[[maybe_unused]] rc::Shrinkable<std::string> text(rc::Random random, int size) {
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
