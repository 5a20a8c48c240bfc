// Stands in for the file of RapidCheck's library that defines rc::Random, so that a recorder sees
// each split and each number. Any other rc::Random gives the numbers that RapidCheck's own would.
//
// This folder's objects are linked before all libraries, and define everything that RapidCheck's
// files do. So a linker takes nothing from those, and a shared library's calls come here too.
#include "crosscheck/detail/stock.hpp"

#include <bit>

#include "harness/library/record/recorder.hpp"
#include "harness/library/record/script.hpp"
#include "harness/library/record/size_probe.hpp"

namespace {

using Block = std::array<std::uint64_t, 4>;

// The block cipher Threefish-256, with RapidCheck's tweak.
Block threefish(const Block& key, Block text) {
  constexpr std::array<std::uint64_t, 3> kTweak{13, 37, 13 ^ 37};
  constexpr std::array<std::array<int, 2>, 8> kRotations{
      {{14, 16}, {52, 57}, {23, 40}, {5, 37}, {25, 33}, {46, 12}, {58, 22}, {32, 32}}};
  constexpr std::size_t kRounds = 72;
  const std::array keys{key[0], key[1], key[2], key[3],
                        key[0] ^ key[1] ^ key[2] ^ key[3] ^ std::uint64_t{0x1bd1'1bda'a9fc'1a22}};
  const auto add_key = [&](std::size_t number) {
    text[0] += keys[number % 5];
    text[1] += keys[(number + 1) % 5] + kTweak[number % 3];
    text[2] += keys[(number + 2) % 5] + kTweak[(number + 1) % 3];
    text[3] += keys[(number + 3) % 5] + number;
  };
#pragma GCC unroll 72
  for (std::size_t round = 0; round < kRounds; ++round) {
    if (round % 4 == 0) add_key(round / 4);
    const std::uint64_t low = text[0] + text[1];
    const std::uint64_t high = text[2] + text[3];
    text = {low, std::rotl(text[3], kRotations[round % 8][1]) ^ high, high,
            std::rotl(text[1], kRotations[round % 8][0]) ^ low};
  }
  add_key(kRounds / 4);
  return text;
}

}  // namespace

namespace rc {

using crosscheck::library::Recorder;
using crosscheck::library::Script;
using crosscheck::library::SizeProbe;

Random::Random(const Key& key) : m_key(key), m_block(), m_bits(0), m_counter(0), m_bitsi(0) {}
Random::Random(std::uint64_t seed) : Random(Key{seed, seed, seed, seed}) {}
Random::Random() : Random(Key{}) {}

Random Random::split() {
  if (Recorder::owns(*this)) return Recorder::split(*this);
  Random other = *this;
  other.append(true);
  append(false);
  return other;
}

Random::Number Random::next() {
  if (auto& script = reinterpret_cast<Script&>(*this); script.mark == Script::kMark)
    return script.next < script.end ? *script.next++ : UINT64_MAX;
  const auto [most, kind] = std::exchange(Recorder::announced, Recorder::kUnknown);
  if (Recorder::owns(*this)) return Recorder::next(*this, {.most = most, .kind = kind});
  if (m_counter % m_block.size() == 0) mash(m_block);
  const Number number = m_block[m_counter++ % m_block.size()];
  SizeProbe* probe = SizeProbe::current();
  return probe == nullptr ? number : probe->next(number);
}

// The path of splits is folded into the key each time that it fills a word.
void Random::append(bool x) {
  if (m_bitsi == kBits) {
    mash(m_key);
    m_bits = m_bitsi = 0;
  }
  m_bits |= Bits{x} << m_bitsi++;
}

void Random::mash(Block& output) { output = threefish(m_key, {m_bits, m_counter, 0, 0}); }

bool operator<(const Random& lhs, const Random& rhs) {
  const auto parts = [](const Random& of) {
    return std::tie(of.m_key, of.m_block, of.m_bits, of.m_counter, of.m_bitsi);
  };
  return parts(lhs) < parts(rhs);
}
bool operator==(const Random& lhs, const Random& rhs) { return !(lhs < rhs || rhs < lhs); }
bool operator!=(const Random& lhs, const Random& rhs) { return !(lhs == rhs); }

std::ostream& operator<<(std::ostream& os, const Random& random) {
  return os << "key=" << toString(random.m_key) << ", block=" << toString(random.m_block)
            << ", bits=" << random.m_bits << ", counter=" << random.m_counter
            << ", bitsi=" << int{random.m_bitsi};
}

}  // namespace rc
