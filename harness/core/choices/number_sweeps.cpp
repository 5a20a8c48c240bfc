#include "harness/core/choices/number_sweeps.hpp"

#include <fmt/format.h>

#include "harness/core/choices/tokens.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostOverflowedNumbers = 10;
constexpr std::array kIntegerBits{8, 16, 31, 32, 63, 64};
// Just inside and outside what a float and a double can have.
constexpr std::array kExponents{38, 39, 45, 46, 308, 309, 324, 325};
constexpr int kMostBits = 65;
constexpr int kMostZeros = 20;
constexpr std::size_t kMostLostEdges = 3;  // And more of a long trace.
constexpr int kRunsOnceSwept = 24;
constexpr unsigned kPercentSweptAgain = 10;

// How a number is written: in decimal, or in hexadecimal with small or capital letters.
enum class Digits : std::uint8_t { Decimal, Small, Capital };

std::string written(Wide value, Digits digits) {
  return digits == Digits::Decimal ? decimal_text(value)
         : digits == Digits::Small ? fmt::format("{:x}", value)
                                   : fmt::format("{:X}", value);
}

std::vector<Wide> boundaries_in(Digits digits) {
  std::vector<Wide> all;
  for (int bits = 0; bits <= kMostBits; ++bits)
    all.insert(all.end(), {(Wide{1} << bits) - 1, Wide{1} << bits});
  for (const Wide bits : kTypeBits) all.push_back((Wide{1} << bits) + 1);
  if (digits != Digits::Decimal) return all;
  for (const Wide bits : kTypeBits) all.insert(all.end(), {-(Wide{1} << bits), ~(Wide{1} << bits)});
  for (int zeros = 1; zeros <= kMostZeros; ++zeros)
    all.insert(all.end(), {power(10, zeros) - 1, power(10, zeros)});
  all.append_range(kExponents);
  return all;
}

std::uint64_t hash_of_edges(std::span<const Site> sites) {
  std::uint64_t hash = 0;
  for (const Site& site : sites) hash += site.is_comparison() ? 0 : mix(site.id, 0);
  return hash;
}

}  // namespace

std::vector<Splice> overflowing_numbers(std::string_view bytes, Dice& dice) {
  std::vector<Numeral> runs = digit_runs(bytes);
  dice.shuffle(runs);
  runs.resize(std::min(runs.size(), kMostOverflowedNumbers));
  std::vector<Splice> splices;
  for (const Numeral& run : runs) {
    for (const int bits : kIntegerBits)
      splices.push_back(run.rewritten(bytes, (Wide{1} << bits) - (dice.chance(30) ? 1 : 0)));
  }
  return splices;
}

// They all take one boundary, or each takes its own, or 0, or keeps its value.
void NumberSweeps::set_together(const std::string& bytes, const std::vector<Numeral>& numerals,
                                const RunBytes& run) {
  const auto boundary = [&] {
    const Wide power = Wide{1} << dice_.pick(kIntegerBits);
    return power - dice_.below(2);
  };
  const Wide shared = boundary();
  const bool are_equal = dice_.chance(25);
  std::string edited = bytes;
  for (auto one = numerals.rbegin(); one != numerals.rend(); ++one) {
    if (!are_equal && dice_.chance(10)) continue;
    const Wide value = are_equal ? shared : dice_.chance(15) ? 0 : boundary();
    edited.replace(one->at, one->size, decimal_text(value));
  }
  run(edited);
}

void NumberSweeps::take_turn(const std::string& bytes, std::span<const Site> sites,
                             const RunBytes& run) {
  const Digits digits = dice_.chance(60)   ? Digits::Decimal
                        : dice_.chance(50) ? Digits::Small
                                           : Digits::Capital;
  const std::vector<Numeral> numerals = digit_runs(
      bytes, digits == Digits::Decimal ? Numeral::Form::Decimal : Numeral::Form::Hexadecimal);
  if (numerals.empty()) return;
  const Numeral& numeral = dice_.pick(numerals);
  const auto run_with = [&](Wide value) {
    std::string edited = Splice{numeral.at, numeral.size, written(value, digits)}.applied_to(bytes);
    return run(edited);
  };
  // It may be read as such a number if two of those digits go much the same way.
  const std::span<const Site> probed = run_with(digits == Digits::Decimal ? 11 : 0xaa);
  if (ParentEdges(sites).change_to(probed).lost > kMostLostEdges + sites.size() / 16) return;
  const std::uint64_t place = mix(hash_of_edges(probed), &numeral - numerals.data());
  // Code that is not traced may read one number and not another, with the same edges.
  if (swept_.is_new(mix(place, static_cast<std::uint64_t>(digits))) ||
      dice_.chance(kPercentSweptAgain)) {
    for (const Wide value : boundaries_in(digits)) run_with(value);
    return;
  }
  for (int left = kRunsOnceSwept; left > 0; --left) {
    if (digits == Digits::Decimal && numerals.size() > 1 && dice_.chance(70))
      set_together(bytes, numerals, run);
    else
      run_with(near_end_of_type(64, dice_));
  }
}

}  // namespace crosscheck
