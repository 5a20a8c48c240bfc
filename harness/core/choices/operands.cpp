#include "harness/core/choices/operands.hpp"

#include <unordered_map>
#include <utility>

#include "harness/core/choices/pieces.hpp"
#include "harness/core/guide/trace.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostSeals = 16;

// In either case of its letters, as a program may have folded them.
std::vector<std::size_t> places_of(std::string_view bytes, std::string_view part) {
  std::vector<std::size_t> places;
  const auto is_same = [](char a, char b) {
    return a == b || ((a ^ b) == 0x20 && std::isalpha(a & 0xff) != 0);
  };
  for (std::size_t at = 0; at + part.size() <= bytes.size(); ++at) {
    if (std::ranges::equal(part, bytes.substr(at, part.size()), is_same)) places.push_back(at);
  }
  return places;
}

std::optional<Substitution> substitute_text(std::string_view bytes, std::string_view held,
                                            std::string_view wanted, Dice& dice) {
  const std::vector<std::size_t> places = places_of(bytes, held);
  if (places.empty()) return std::nullopt;
  // An empty operand is most often what was left at the end.
  const std::size_t at = dice.chance(held.empty() ? 70 : 30) ? places.back() : dice.pick(places);
  // Only the start of a word may have been compared.
  const std::size_t removed = held.empty() || dice.chance(70)
                                  ? held.size()
                                  : token_around(bytes, at + held.size() - 1).end() - at;
  return Substitution{{at, dice.chance(85) ? removed : 0, std::string(wanted)},
                      bytes.find(wanted) == bytes.npos};
}

// A program may have joined the operand from several pieces. This takes the piece in which the two
// first differ: as much from there on as the bytes hold.
std::optional<Substitution> substitute_part(std::string_view bytes, std::string_view held,
                                            std::string_view wanted, Dice& dice) {
  const std::size_t same = std::ranges::mismatch(held, wanted).in1 - held.begin();
  held.remove_prefix(same);
  while (!held.empty() && bytes.find(held) == bytes.npos) held.remove_suffix(1);
  if (held.empty() || same == wanted.size()) return std::nullopt;
  const std::vector<std::size_t> places = places_of(bytes, held);
  return Substitution{
      {dice.pick(places), held.size(), std::string(wanted.substr(same, held.size()))}, false};
}

// A numeral has no sign, so an operand is written as its bits.
Splice written(const Numeral& numeral, std::string_view bytes, Wide value, std::size_t width) {
  return numeral.rewritten(bytes, unsigned_operand(value, width));
}

std::optional<Substitution> substitute_number(std::string_view bytes, const Comparison& comparison,
                                              Dice& dice) {
  std::int64_t held = comparison.left;
  std::int64_t wanted = comparison.right;
  const bool is_constant = comparison.kind == Comparison::Kind::Constant;
  if (!is_constant && dice.chance(50)) std::swap(held, wanted);
  // Whether it asks for less, more or the same is not known.
  const Wide beside = !comparison.is_equal && dice.chance(70) ? 0 : dice.chance(50) ? 1 : -1;
  const std::vector<Numeral> numerals =
      comparison.width > 1 && std::max(held, wanted) > UINT8_MAX && dice.chance(20)
          ? varints_of(bytes, held)
          : numerals_of(bytes, held, wanted, comparison.width);
  if (numerals.empty()) return std::nullopt;
  // A long one is the less likely to be there by chance.
  const Numeral numeral = pick_longer(numerals, dice);
  Splice splice = wanted < 0 && numeral.form == Numeral::Form::Decimal && dice.chance(70)
                      ? numeral.rewritten(bytes, wanted + beside)
                      : written(numeral, bytes, wanted + beside, comparison.width);
  if (is_constant && dice.chance(15)) splice.removed = 0;
  return Substitution{std::move(splice), is_constant && beside == 0};
}

std::optional<Seal> seal_at(std::string_view bytes, const Comparison& comparison,
                            const ComparisonLog& log) {
  if (comparison.kind == Comparison::Kind::Texts) {
    const std::string_view text = log.text(comparison.left);
    if (text.empty() || bytes.find(text) == bytes.npos) return std::nullopt;
    return Seal{comparison.site, {}, 0};
  }
  const std::vector<Numeral> numerals =
      numerals_of(bytes, comparison.left, comparison.left, comparison.width);
  if (numerals.empty()) return std::nullopt;
  const Numeral& longest = *std::ranges::max_element(numerals, {}, &Numeral::size);
  return Seal{comparison.site, longest, bytes.size() - longest.end()};
}

// Of several, the longest that lies as far from the start or from the end as it did.
std::optional<Splice> repair_number(std::string_view bytes, const Comparison& broken,
                                    const Seal& seal) {
  std::optional<Splice> best;
  std::pair<std::size_t, Wide> best_merit{0, 0};
  for (const auto& [held, wanted] :
       {std::pair(broken.left, broken.right), std::pair(broken.right, broken.left)}) {
    for (const Numeral& numeral : numerals_of(bytes, held, wanted, broken.width)) {
      const std::pair merit(numeral.size, -std::min(magnitude(Wide{numeral.at} - seal.stored.at),
                                                    magnitude(Wide{bytes.size() - numeral.end()} -
                                                              seal.bytes_after)));
      if (merit <= best_merit) continue;
      best_merit = merit;
      best = written(numeral, bytes, wanted, broken.width);
    }
  }
  return best;
}

// The later of two texts that must be the same takes after the earlier.
std::optional<Splice> repair_text(std::string_view bytes, std::string_view left,
                                  std::string_view right) {
  std::optional<Splice> best;
  for (const auto& [held, wanted] : {std::pair(left, right), std::pair(right, left)}) {
    const std::size_t at = bytes.rfind(held);
    if (at != bytes.npos && (!best || at > best->at))
      best = Splice{at, held.size(), std::string(wanted)};
  }
  return best;
}

}  // namespace

std::optional<Substitution> substitute(std::string_view bytes, const Comparison& comparison,
                                       const ComparisonLog& log, Dice& dice) {
  if (comparison.has_numbers()) return substitute_number(bytes, comparison, dice);
  std::string_view held = log.text(comparison.left);
  std::string_view wanted = log.text(comparison.right);
  if (held.empty() || (!wanted.empty() && dice.chance(50))) std::swap(held, wanted);
  if (auto found = substitute_text(bytes, held, wanted, dice)) return found;
  if (auto found = substitute_text(bytes, wanted, held, dice)) return found;
  return substitute_part(bytes, held, wanted, dice);
}

// A program stops at a seal that is broken. A site that it went on from chooses among alternatives,
// and to "repair" that would turn one kind of record into another.
std::vector<Seal> seals_of(std::string_view bytes, const ComparisonLog& log) {
  std::vector<Seal> seals;
  std::unordered_map<std::uint64_t, bool> was_equal;
  for (const Comparison& comparison : log.all()) {
    if (comparison.kind == Comparison::Kind::Constant || comparison.is_switch()) continue;
    const auto [latest, is_first] = was_equal.try_emplace(comparison.site, comparison.is_equal);
    if (!std::exchange(latest->second, comparison.is_equal) ||
        (!comparison.is_equal && !comparison.has_numbers()))
      std::erase_if(seals, [&](const Seal& seal) { return seal.site == comparison.site; });
    else if (const auto seal = is_first && seals.size() < kMostSeals
                                   ? seal_at(bytes, comparison, log)
                                   : std::nullopt)
      seals.push_back(*seal);
  }
  return seals;
}

std::optional<Repair> repair(std::string_view bytes, const ComparisonLog& log,
                             const std::vector<Seal>& seals, const Checksums& checksums) {
  // A log is long, and few of its sites are guarded. Most others lack their bit here.
  const auto bit_of = [](std::uint64_t site) { return std::uint64_t{1} << hashed_site(site, 6); };
  std::uint64_t guarded = 0;
  for (const Seal& seal : seals) guarded |= bit_of(seal.site);
  for (const Checksum& checksum : checksums) guarded |= bit_of(checksum.site);
  std::array<std::size_t, kMostChecksums> visits{};
  const auto may_be_guarded = [&](const Comparison& one) { return guarded & bit_of(one.site); };
  const std::span all = log.all();
  for (auto at = all.begin(); (at = std::find_if(at, all.end(), may_be_guarded)) != all.end();
       ++at) {
    const Comparison& comparison = *at;
    for (std::size_t i = 0; i < checksums.size(); ++i) {
      const Checksum& one = checksums[i];
      if (one.site == comparison.site && visits[i]++ == one.visit && !comparison.is_equal &&
          one.stored.end() <= bytes.size())
        return Repair{one.repair(bytes, comparison), one.site};
    }
    const auto seal = std::ranges::find(seals, comparison.site, &Seal::site);
    if (comparison.is_equal || seal == seals.end()) continue;
    std::optional<Splice> splice =
        comparison.has_numbers()
            ? repair_number(bytes, comparison, *seal)
            : repair_text(bytes, log.text(comparison.left), log.text(comparison.right));
    if (splice) return Repair{std::move(*splice), comparison.site};
  }
  return std::nullopt;
}

}  // namespace crosscheck
