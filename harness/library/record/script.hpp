// An rc::Random that gives chosen numbers, for RapidCheck's own generators to make a value from.
#pragma once

#include <rapidcheck/Random.h>

#include <span>

namespace crosscheck::library {

// It lies in the bytes of the key.
struct [[gnu::may_alias]] Script {
  static constexpr std::uint64_t kMark = 0x7363'7269'7074'6564;

  std::uint64_t mark;
  const std::uint64_t* next;
  const std::uint64_t* end;
};

// The numbers must outlive it.
inline rc::Random scripted(std::span<const std::uint64_t> numbers) {
  rc::Random random;
  reinterpret_cast<Script&>(random) = {Script::kMark, numbers.data(),
                                       numbers.data() + numbers.size()};
  return random;
}

}  // namespace crosscheck::library
