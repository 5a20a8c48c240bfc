#include "harness/core/choices/checksums.hpp"

#include <cctype>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

using Folding = Checksum::Folding;
using Form = Numeral::Form;

constexpr std::size_t kMostProbedBytes = 300;
// To try a comparison as that of a CRC takes a run for each stored bit.
constexpr int kMostTriedAsCrcs = 4;
constexpr std::size_t kWidestCrc = 4;
// Outside the stored value. An operand that fewer bytes move is an ordinary number.
constexpr std::size_t kLeastSummedBytes = 3;
constexpr Wide kGreatestPlainNumber = 255;
constexpr std::array kFoldings{Folding::Xor, Folding::Add, Folding::Subtract,
                               Folding::AddWithCarry};
// The widest come first, since a part of a stored value behaves as a narrower one would.
constexpr std::array<Numeral, 10> kLayouts{{{0, 8, Form::LittleEndian},
                                            {0, 8, Form::BigEndian},
                                            {0, 8, Form::Hexadecimal},
                                            {0, 4, Form::LittleEndian},
                                            {0, 4, Form::BigEndian},
                                            {0, 4, Form::Hexadecimal},
                                            {0, 2, Form::LittleEndian},
                                            {0, 2, Form::BigEndian},
                                            {0, 2, Form::Hexadecimal},
                                            {0, 1, Form::LittleEndian}}};

// Several bits change, which tells an addition from an xor. A hexadecimal digit stays one.
std::string changed_at(std::string bytes, std::size_t at) {
  const Numeral digit{at, 1, Form::Hexadecimal};
  if (std::isxdigit(bytes[at] & 0xff) != 0)
    return digit.rewritten(bytes, digit.value_in(bytes) ^ 7).applied_to(bytes);
  bytes[at] ^= 0x5d;
  return bytes;
}

// The stored value that turns the operand `from` into `to`, where `held` gave `from`.
Wide stored_for(Wide held, Wide from, Wide to, const Numeral& numeral, Folding folding) {
  const Wide modulus = numeral.most() + (folding == Folding::AddWithCarry ? 0 : 1);
  if (folding == Folding::Xor) return held ^ from ^ to;
  return floor_modulo(folding == Folding::Subtract ? held + from - to : held + to - from, modulus);
}

// Two numbers are equal if their xor is 0.
Comparison folded(Comparison one) {
  if (one.kind == Comparison::Kind::Numbers) one.left ^= std::exchange(one.right, 0);
  return one;
}

// Two numbers that look like hashes, and of which the bytes hold neither. One may be stored with
// some of its bits flipped.
bool may_be_masked(std::string_view bytes, const Comparison& one) {
  const auto is_hidden = [&](std::int64_t operand) {
    return magnitude(operand) > kGreatestPlainNumber &&
           numerals_of(bytes, operand, operand, one.width).empty();
  };
  return one.kind == Comparison::Kind::Numbers && is_hidden(one.left) && is_hidden(one.right);
}

std::optional<Comparison> comparison_of(const Checksum& checksum, const ComparisonLog* log) {
  for (std::size_t visits = 0;
       const Comparison& one : log == nullptr ? std::span<const Comparison>() : log->all()) {
    if (one.site == checksum.site && visits++ == checksum.visit) return folded(one);
  }
  return std::nullopt;
}

// What a change of one byte did to a comparison.
struct Effect {
  std::int64_t operand;
  std::size_t earlier_changes;  // Of the comparisons with constants before it.
  bool kept_its_path;           // As many comparisons came before it.
  bool stopped_sooner;
};

using Effects = std::map<std::size_t, Effect>;  // By the place of the byte.

class ChecksumFinder {
 public:
  ChecksumFinder(std::string_view bytes, std::vector<Comparison> comparisons)
      : bytes_(bytes), comparisons_(std::move(comparisons)) {
    std::set<std::uint64_t> tried_as_masked;
    for (std::size_t i = 0; i < comparisons_.size(); ++i) {
      Comparison& one = comparisons_[i];
      if (one.kind != Comparison::Kind::Constant && !sites_.contains(one.site) &&
          !(tried_as_masked.insert(one.site).second && may_be_masked(bytes, one)))
        continue;
      sites_[one.site].indexes.push_back(i);
      one = folded(one);
    }
  }

  void probe(std::size_t at, const LoggedRun& run) {
    const ComparisonLog* log = run(changed_at(bytes_, at));
    if (log == nullptr) return;
    for (auto& [site, visits] : sites_) visits.count = 0;
    for (std::size_t changes = 0; const Comparison& one : log->all()) {
      const auto site = sites_.find(one.site);
      if (site == sites_.end() || site->second.count == site->second.indexes.size()) continue;
      const std::size_t index = site->second.indexes[site->second.count++];
      if (const std::int64_t operand = folded(one).left; operand != comparisons_[index].left)
        effects_[index][at] = {operand, changes++, &one == &log->entries[index],
                               log->count < comparisons_.size()};
    }
  }

  // If there are too many, it keeps the last, since a program stops soon after a wrong one.
  Checksums checksums(const LoggedRun& run) {
    Checksums found;
    for (auto one = effects_.rbegin(); one != effects_.rend() && found.size() < kMostChecksums;
         ++one) {
      const auto& [index, effects] = *one;
      const Comparison& comparison = comparisons_[index];
      if (comparison.is_equal && !std::ranges::all_of(effects, [](const auto& each) {
            return each.second.stopped_sooner;
          }))
        continue;
      std::optional<Checksum> checksum = checksum_of(index, effects);
      if (!checksum) checksum = crc_of(index, effects, run);
      if (checksum && (comparison.is_equal || leads_further(*checksum, comparison, run)))
        found.push_back(*checksum);
    }
    return found;
  }

 private:
  struct Visits {
    std::vector<std::size_t> indexes;  // Into `comparisons_`.
    std::size_t count = 0;             // In the latest probe.
  };

  bool leads_further(const Checksum& checksum, const Comparison& broken,
                     const LoggedRun& run) const {
    const ComparisonLog* log = run(checksum.repair(bytes_, broken).applied_to(bytes_));
    const std::optional<Comparison> mended = comparison_of(checksum, log);
    return mended && mended->is_equal && log->count > comparisons_.size();
  }

  std::size_t visit_of(std::size_t index) const {
    const std::vector<std::size_t>& visits = sites_.at(comparisons_[index].site).indexes;
    return std::ranges::lower_bound(visits, index) - visits.begin();
  }

  // Whether a stored value of this layout could make up for whatever the other bytes do.
  static bool could_balance(const Comparison& comparison, const Effects& effects,
                            const Numeral& layout) {
    const auto is_in_reach = [&](std::int64_t operand) {
      return unsigned_operand(operand ^ comparison.right, comparison.width) <= layout.most();
    };
    std::size_t summed = 0;
    for (const auto& [at, effect] : effects) {
      if (!is_in_reach(effect.operand)) return false;
      summed += effect.kept_its_path ? 1 : 0;
    }
    return is_in_reach(comparison.left) && summed >= layout.size + kLeastSummedBytes;
  }

  bool explains(const Comparison& comparison, const Effects& effects, const Numeral& numeral,
                Folding folding) const {
    const Wide from = unsigned_operand(comparison.left, comparison.width);
    for (std::size_t at = numeral.at; at < numeral.end(); ++at) {
      const auto effect = effects.find(at);
      if (effect == effects.end() ||
          (!numeral.is_binary() && std::isxdigit(bytes_[at] & 0xff) == 0))
        return false;
      const Wide to = unsigned_operand(effect->second.operand, comparison.width);
      if (stored_for(numeral.value_in(bytes_), from, to, numeral, folding) !=
          numeral.value_in(changed_at(bytes_, at)))
        return false;
    }
    return true;
  }

  // In a plain sum, any part could stand for the stored value. The one that is looked at least is
  // likeliest, and of those most often the last.
  std::optional<Checksum> checksum_of(std::size_t index, const Effects& effects) const {
    const Comparison& comparison = comparisons_[index];
    const std::uint64_t salt = hash_text(bytes_);
    std::optional<Checksum> best;
    std::pair<std::size_t, std::uint64_t> least{SIZE_MAX, 0};
    for (Numeral numeral : kLayouts) {
      if (!could_balance(comparison, effects, numeral)) continue;
      for (const auto& [at, effect] : effects) {
        numeral.at = at;
        const std::pair rank(effect.earlier_changes, salt % 2 == 0 ? ~at : mix(salt, at));
        if (rank >= least || numeral.end() > bytes_.size()) continue;
        const auto folding = std::ranges::find_if(
            kFoldings, [&](Folding one) { return explains(comparison, effects, numeral, one); });
        if (folding == kFoldings.end()) continue;
        least = rank;
        best = {comparison.site, visit_of(index), numeral, *folding};
      }
      if (best) break;
    }
    return best;
  }

  // As few of the last bytes that move the operand as could balance it. A test of one bit, such as
  // a CRC makes on its way, has too few values.
  static std::optional<Numeral> place_of_crc(const Comparison& comparison, const Effects& effects) {
    std::set<std::int64_t> operands;
    std::size_t end = 0;
    for (const auto& [at, effect] : effects) {
      if (!effect.kept_its_path) continue;
      operands.insert(effect.operand);
      end = at + 1;
    }
    for (std::size_t size = 1; size <= kWidestCrc && size + kLeastSummedBytes <= operands.size();
         ++size) {
      const Numeral stored{end - size, size, Form::LittleEndian};
      if (could_balance(comparison, effects, stored)) return stored;
    }
    return std::nullopt;
  }

  std::optional<Checksum> crc_of(std::size_t index, const Effects& effects, const LoggedRun& run) {
    const Comparison& comparison = comparisons_[index];
    const std::optional<Numeral> stored = place_of_crc(comparison, effects);
    if (!stored || tried_as_crcs_++ >= kMostTriedAsCrcs) return std::nullopt;
    Checksum crc{comparison.site, visit_of(index), *stored, Folding::Crc};
    const Wide held = stored->value_in(bytes_);
    BitMatrix flips;
    for (std::size_t bit = 0; bit < 8 * stored->size; ++bit) {
      const std::optional<Comparison> moved = comparison_of(
          crc, run(stored->rewritten(bytes_, held ^ Wide{1} << bit).applied_to(bytes_)));
      if (!moved || moved->left == comparison.left) return std::nullopt;
      flips.columns[bit] = moved->left ^ comparison.left;
    }
    const std::optional<BitMatrix> undoing = flips.inverse(8 * stored->size);
    // The probes of whole bytes must agree with those of their bits, as they do for no other hash.
    const auto agrees = [&](const auto& probe) {
      return flips.times(held ^ stored->value_in(changed_at(bytes_, probe.first))) ==
             static_cast<std::uint32_t>(probe.second.operand ^ comparison.left);
    };
    if (!undoing ||
        !std::all_of(effects.lower_bound(stored->at), effects.lower_bound(stored->end()), agrees))
      return std::nullopt;
    crc.undoing = *undoing;
    return crc;
  }

  std::string bytes_;
  std::vector<Comparison> comparisons_;
  std::unordered_map<std::uint64_t, Visits> sites_;
  std::map<std::size_t, Effects> effects_;  // By the index of the comparison.
  int tried_as_crcs_ = 0;
};

}  // namespace

Splice Checksum::repair(std::string_view bytes, Comparison broken) const {
  broken = folded(broken);
  const Wide held = stored.value_in(bytes);
  const Wide value =
      folding == Folding::Crc
          ? held ^ undoing.times(broken.left ^ broken.right)
          : stored_for(held, unsigned_operand(broken.left, broken.width),
                       unsigned_operand(broken.right, broken.width), stored, folding);
  return stored.rewritten(bytes, value & stored.most());
}

Checksums find_checksums(std::string_view bytes, std::vector<Comparison> comparisons,
                         const LoggedRun& run) {
  if (bytes.size() <= kLeastSummedBytes || bytes.size() > kMostProbedBytes) return {};
  ChecksumFinder finder(bytes, std::move(comparisons));
  for (std::size_t at = 0; at < bytes.size(); ++at) finder.probe(at, run);
  return finder.checksums(run);
}

// One that comes after all that has changed keeps its distance from the end.
Checksums moved_checksums(Checksums checksums, std::string_view before, std::string_view after) {
  if (checksums.empty() || before.size() == after.size()) return checksums;
  const auto same_at_end = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  for (Checksum& one : checksums) {
    if (before.size() - one.stored.at <= same_at_end) one.stored.at += after.size() - before.size();
  }
  std::erase_if(checksums, [&](const Checksum& one) { return one.stored.end() > after.size(); });
  return checksums;
}

}  // namespace crosscheck
