#include "harness/core/choices/rewriting.hpp"

#include "harness/core/choices/phrase_learning.hpp"
#include "harness/core/choices/series.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLongestTakenApart = 60;
constexpr std::size_t kLongestRewritten = 200;
constexpr unsigned kTakenApartAnywayPercent = 3;
constexpr std::size_t kMostSamples = 64;
constexpr std::size_t kMostRemains = 16;
constexpr int kSeriesOfATurn = 6;
constexpr std::uint64_t kShareWithNoPhrase = 2;
constexpr std::uint64_t kSlotsForOnePercent = 3;
constexpr std::uint64_t kRunsForOnePercent = 1000;
constexpr std::uint64_t kMostShareOfRewriting = 35;

// A binary format may have many letters too, but its numbers have zero bytes.
bool is_text(std::string_view bytes) {
  return bytes.find('\0') == bytes.npos && is_mostly_text(bytes);
}

}  // namespace

std::uint64_t Rewriter::share_in_percent(std::uint64_t runs) const {
  const std::uint64_t earned =
      std::min<std::uint64_t>(book_.slot_count() / kSlotsForOnePercent, runs / kRunsForOnePercent);
  return std::min(kMostShareOfRewriting, kShareWithNoPhrase + earned);
}

void Rewriter::notice(std::string_view bytes, std::span<const Site> sites) {
  if (!gate_.is_known() || !noticed_.empty() || bytes.size() > kLongestTakenApart) return;
  const EdgeSet edges = edges_in(sites);
  if (gate_.is_passed_by(edges) && (edges & ~known_edges_).any() && is_text(bytes))
    noticed_ = bytes;
}

// A kept text runs again first, as the gate or the rest of the case may have changed since.
void Rewriter::take_turn(const std::string& bytes, std::span<const Site> sites,
                         const TextMaterial& material, const RunBytes& run) {
  const std::size_t most_bytes = std::min(material.most_bytes, kLongestRewritten);
  if (bytes.size() + Gate::kLongestJunk <= most_bytes && is_text(bytes)) {
    gate_.learn_from(bytes, sites, dice_, run);
    if (noticed_.empty() && bytes.size() <= kLongestTakenApart &&
        dice_.chance(kTakenApartAnywayPercent))
      noticed_ = bytes;
  }
  PhraseLearner learner(book_, gate_, dice_, run);
  if (std::optional<WellFormedText> fresh = learner.read(noticed_)) {
    known_edges_ |= fresh->edges;
    const WellFormedText sample = learner.with_few_names(std::move(*fresh));
    keep_among(samples_, kMostSamples, sample.text, dice_);
    if (std::string rest = learner.take_apart(sample); !std::ranges::contains(remains_, rest))
      keep_among(remains_, kMostRemains, std::move(rest), dice_);
  }
  noticed_.clear();
  if (samples_.empty()) return;

  const auto first = learner.read(dice_.pick(dice_.chance(50) ? remains_ : samples_));
  if (!first) return;
  learner.try_guesses(*first, material);
  std::string made;
  for (int left = kSeriesOfATurn; left > 0; --left)
    made = run_series(first->text, most_bytes, book_, gate_, dice_, run);
  if (const auto last = learner.read(made)) learner.try_guesses(*last, material);
}

}  // namespace crosscheck
