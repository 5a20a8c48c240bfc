#include "harness/core/choices/statements.hpp"

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostKinds = 48;
constexpr std::size_t kLongestStatement = 40;
constexpr int kKindsInOnePiece = 3;

std::size_t count_shared(const std::vector<std::uint64_t>& some,
                         const std::vector<std::uint64_t>& sorted) {
  return std::ranges::count_if(
      some, [&](std::uint64_t one) { return std::ranges::binary_search(sorted, one); });
}

// A sample's separator would part such a piece from it, but not from another like it.
bool lacks_separator(std::string_view piece, std::string_view sample) {
  return (is_name_part(piece.front()) && !is_name_part(sample.front())) ||
         (is_name_part(piece.back()) && !is_name_part(sample.back()));
}

}  // namespace

StatementLearner::StatementLearner(const Loop& loop, Statements& known, const TextRuns& runs)
    : loop_(loop), known_(known), runs_(runs) {
  std::string bytes = loop.with(sample_ + sample_, 2);
  const std::span sites = runs.plain(bytes);
  without_.sites.assign(sites.begin(), sites.end());
  std::ranges::sort(without_.sites, {}, &Site::id);
}

void StatementLearner::add_sites(Reading& reading, std::span<const Site> sites) const {
  for (const Site& site : sites) {
    const Site* found = without_.find(site.id);
    const Site old = found != nullptr ? *found : Site{};
    if (site.is_comparison() ? site.equal > old.equal : site.hits > old.hits)
      reading.features.push_back(site.id);
  }
}

// The words of a table, or the cases of a switch, may all take one path.
void StatementLearner::add_operands(Reading& reading) const {
  const std::string_view bytes = reading.bytes;
  for (const Comparison& one : runs_.log.all()) {
    if (!one.is_equal) continue;
    if (one.is_switch() && bytes.find(static_cast<char>(one.left)) != bytes.npos)
      reading.features.push_back(mix(one.site, one.left));
    if (one.has_numbers()) continue;
    ++reading.equal_texts;
    const std::string_view word = runs_.log.text(one.left);
    if (word.size() > 1 && bytes.find(word) != bytes.npos)
      reading.features.push_back(hash_text(word));
  }
}

// The piece goes between two samples, and one more of those must then make many edges busier. Half
// of the usual will do, as the piece may have changed the program's state.
std::optional<StatementLearner::Reading> StatementLearner::read(std::string piece) const {
  if (piece.empty() || piece.size() > kLongestStatement ||
      (loop_.is_text && lacks_separator(piece, sample_)))
    return std::nullopt;
  std::string bytes = loop_.with(sample_ + piece + sample_, 3);
  const std::span sites = runs_.logged(bytes);
  // A repair, or a length that has grown, may have moved it.
  const bool is_in_place = bytes.size() == loop_.bytes.size() + sample_.size() + piece.size();
  Reading reading{is_in_place ? bytes.substr(loop_.sample.end(), piece.size()) : std::move(piece)};
  add_sites(reading, sites);
  add_operands(reading);
  std::vector<std::uint64_t>& features = reading.features;
  std::ranges::sort(features);
  features.erase(std::unique(features.begin(), features.end()), features.end());
  // If not, it has ended the loop, or has taken in the next sample as "key=" would.
  const bool adds_a_round =
      16 * count_shared(loop_.outer_edges, features) >= loop_.outer_edges.size();
  if (!adds_a_round) return std::nullopt;

  const ParentEdges before(sites);
  bytes = loop_.with(sample_ + reading.bytes + sample_ + sample_, 4);
  const std::span longer = runs_.plain(bytes);
  const ParentEdges::Change change = before.change_to(longer);
  if (2 * change.busier < loop_.edges || !before.keeps_most(change) ||
      before.busier_among(loop_.last_edges(), longer) == 0)
    return std::nullopt;
  return reading;
}

std::vector<std::uint64_t> StatementLearner::new_features(const Reading& reading) const {
  std::vector<std::uint64_t> fresh = reading.features;
  std::erase_if(fresh, [&](std::uint64_t one) { return known_.seen.contains(one); });
  return fresh;
}

Piece StatementLearner::part_at(std::string_view bytes, std::size_t at) const {
  return loop_.is_text ? token_around(bytes, at) : Piece{at, 1};
}

// Statements then have the same names, and one that only has an odd name is of no new kind. A
// keyword stays, as without it the statement is read quite otherwise. But a byte could turn into
// another code, so among bytes every new feature must stay.
void StatementLearner::simplify(Reading& reading) const {
  using namespace std::string_view_literals;
  const std::vector<std::uint64_t> fresh = new_features(reading);
  const auto takes = [&](Piece part, char simple) {
    const auto other = read(Splice{part.at, part.size, {simple}}.applied_to(reading.bytes));
    if (!other) return false;
    const bool is_alike = loop_.is_text ? other->equal_texts >= reading.equal_texts &&
                                              5 * count_shared(reading.features, other->features) >=
                                                  3 * reading.features.size()
                                        : count_shared(fresh, other->features) == fresh.size();
    if (is_alike) reading = *other;
    return is_alike;
  };
  for (std::size_t at = 0; at < reading.bytes.size();) {
    const Piece part = part_at(reading.bytes, at);
    at = part.end();
    // Without its separator, a statement could take in the next as a part of its value.
    if (loop_.is_text && !is_name_part(reading.bytes[part.at]) &&
        sample_.find(part.of(reading.bytes)) != sample_.npos)
      continue;
    for (const char simple : loop_.is_text ? "a01A"sv : "\0\1"sv) {
      if (part.size == 1 && reading.bytes[part.at] == simple) break;
      if (!takes(part, simple)) continue;
      // A mark that has become a letter may now be one word with its neighbours.
      const bool was_single = part.size == 1;
      at = was_single && part_at(reading.bytes, part.at).size > 1 ? part.at : part.at + 1;
      break;
    }
  }
}

// To a part that has a third of its new features, as it may be several statements.
void StatementLearner::shorten(Reading& reading) const {
  const std::vector<std::uint64_t> fresh = new_features(reading);
  const auto removes = [&](std::size_t at, std::size_t size) {
    const auto other = read(std::string(reading.bytes).erase(at, size));
    if (!other || 3 * count_shared(fresh, other->features) < fresh.size()) return false;
    reading = *other;
    return true;
  };
  for (std::size_t at = 0; at < reading.bytes.size();) {
    const Piece part = part_at(reading.bytes, at);
    const bool is_split = at > 0 && (removes(0, at) || removes(at, std::string::npos));
    at = is_split ? 0 : removes(part.at, part.size) ? part.at : part.end();
  }
}

// Where there is no room, the longest goes.
void StatementLearner::add_kind(const Reading& reading) {
  known_.features += new_features(reading).size();
  known_.seen.insert(reading.features.begin(), reading.features.end());
  std::vector<std::string>& kinds = known_.kinds;
  kinds.insert(std::ranges::upper_bound(kinds, reading.bytes.size(), {}, &std::string::size),
               reading.bytes);
  if (kinds.size() > kMostKinds) kinds.pop_back();
}

std::optional<std::string> StatementLearner::learn(std::string piece) {
  const std::optional<Reading> whole = read(std::move(piece));
  if (!whole) return std::nullopt;
  if (new_features(*whole).empty()) return whole->bytes;
  Reading simple = *whole;
  simplify(simple);
  for (int left = kKindsInOnePiece; left > 0 && !new_features(simple).empty(); --left) {
    Reading least = simple;
    shorten(least);
    if (std::ranges::contains(known_.kinds, least.bytes)) break;
    add_kind(least);
  }
  known_.seen.insert(whole->features.begin(), whole->features.end());
  return whole->bytes;
}

void StatementLearner::adopt(const std::string& kind) {
  const std::optional<Reading> reading = read(kind);
  if (reading && !new_features(*reading).empty()) add_kind(*reading);
}

}  // namespace crosscheck
