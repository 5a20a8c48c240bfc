#include "harness/core/choices/joins.hpp"

#include <cmath>

namespace crosscheck {
namespace {

constexpr std::size_t kMostLoops = 12;
constexpr unsigned kKnownLoopPercent = 60;
constexpr int kLoopsCompared = 3;
constexpr std::size_t kMostFinds = 2000;
constexpr std::size_t kLongestFind = 60;
constexpr std::size_t kGuessesFromFinds = 40;  // In one turn.
constexpr std::uint64_t kLeastShare = 8;
constexpr std::uint64_t kShareForOneKind = 3;
constexpr std::uint64_t kMostShare = 30;

constexpr std::size_t kJoinsForOneKind = 25;
constexpr std::size_t kMostJoins = 400;
constexpr std::int64_t kMostJoined = 40;
constexpr std::int64_t kMostKindsJoined = 12;
constexpr std::uint64_t kRarityOfACompound = 6;
constexpr unsigned kOddJoinsPercent = 25;
constexpr unsigned kNoLastSeparatorPercent = 70;

// It holds another kind, and is most often a kind only for the state that this leaves.
bool is_compound(const std::string& kind, const std::vector<std::string>& kinds) {
  return std::ranges::any_of(kinds, [&](const std::string& other) {
    return &other != &kind && other.size() > 2 && kind.contains(other);
  });
}

class Joiner {
 public:
  // Half of the statements of an odd join are from `odd`, which is not empty.
  Joiner(const Loop& loop, const std::vector<std::string>& kinds,
         const std::vector<std::string>& odd, Dice& dice)
      : loop_(loop), odd_(odd), dice_(dice) {
    for (const std::string& kind : kinds) {
      const std::uint64_t cost = kind.size() + 8;
      const bool is_simple = !is_compound(kind, kinds);
      simple_kinds += is_simple ? 1 : 0;
      entries_.push_back({&kind, cost * cost * (is_simple ? 1 : kRarityOfACompound)});
    }
  }

  std::string make(std::size_t most_bytes) {
    const std::span few = pick_kinds();
    const bool is_odd = dice_.chance(kOddJoinsPercent);
    const std::size_t around = loop_.bytes.size() - loop_.sample.size;
    std::string joined;
    std::size_t count = 0;
    for (std::int64_t left = dice_.between(2, kMostJoined); left > 0; --left) {
      const std::string& next =
          is_odd && dice_.chance(50) ? dice_.pick(odd_) : *dice_.pick(few).kind;
      if (around + joined.size() + next.size() > most_bytes) continue;
      joined += next;
      ++count;
    }
    if (loop_.spare_end > 0 && dice_.chance(kNoLastSeparatorPercent))
      joined.resize(joined.size() - std::min(joined.size(), loop_.spare_end));
    return loop_.with(joined, count);
  }

  std::size_t simple_kinds = 0;

 private:
  struct Entry {
    const std::string* kind;
    std::uint64_t rarity;
    std::uint64_t rank = 0;
  };

  std::span<const Entry> pick_kinds() {
    for (Entry& entry : entries_) entry.rank = dice_.below(entry.rarity << 32);
    std::ranges::sort(entries_, {}, &Entry::rank);
    return std::span(entries_).first(
        std::min(std::ssize(entries_), std::ptrdiff_t{dice_.between(3, kMostKindsJoined)}));
  }

  const Loop& loop_;
  const std::vector<std::string>& odd_;
  Dice& dice_;
  std::vector<Entry> entries_;
};

}  // namespace

// A loop with few edges may seem to read any text, and so have many features.
double Joins::KnownLoop::promise() const {
  return static_cast<double>(statements.features) * std::sqrt(loop.edges);
}

// Short bytes leave more room for a join, and a short sample more for a guess.
double Joins::KnownLoop::merit() const {
  return static_cast<double>(statements.features) /
         static_cast<double>(loop.bytes.size() + loop.sample.size + 40);
}

std::uint64_t Joins::share_in_percent() const {
  return std::min(kMostShare, kLeastShare + kShareForOneKind * most_simple_kinds_);
}

void Joins::add_find(const std::string& bytes) {
  if (finds_.size() < kMostFinds && bytes.size() <= kLongestFind) finds_.push_back(bytes);
}

const Choices* Joins::pick_parent() const {
  if (loops_.empty() || !dice_.chance(kKnownLoopPercent)) return nullptr;
  std::size_t best = dice_.below(loops_.size());
  for (int left = kLoopsCompared - 1; left > 0; --left) {
    const std::size_t other = dice_.below(loops_.size());
    if (loops_[other].promise() > loops_[best].promise()) best = other;
  }
  return &loops_[best].parent;
}

void Joins::work_on(KnownLoop& known, StatementLearner& learner, const TextMaterial& material,
                    const TextRuns& runs) {
  StatementGuesser guesser(learner, material, picker_, dice_, runs);
  const std::size_t most_guesses = guesser.guesses() + kGuessesFromFinds;
  while (known.finds_read < finds_.size() && guesser.guesses() < most_guesses)
    guesser.try_pieces_of(finds_[known.finds_read++]);
  guesser.try_at_random();
  if (guesser.statements().size() < 2) return;

  Joiner joiner(known.loop, learner.kinds(), guesser.statements(), dice_);
  most_simple_kinds_ = std::max(most_simple_kinds_, joiner.simple_kinds);
  for (std::size_t left = std::min(kJoinsForOneKind * learner.kinds().size(), kMostJoins); left > 0;
       --left) {
    std::string bytes = joiner.make(material.most_bytes);
    runs.plain(bytes);
  }
}

// A loop that is known may have been cut in the wrong place, or have a poor state before it. So a
// new one with the same id gets its statements and one turn, and the better of the two stays.
void Joins::work_on_new(KnownLoop fresh, const TextMaterial& material, const TextRuns& runs) {
  auto rival = std::ranges::find(loops_, fresh.loop.id(), [](auto& one) { return one.loop.id(); });
  if (rival != loops_.end() && 4 * fresh.loop.edges < 3 * rival->loop.edges) return;
  StatementLearner learner(fresh.loop, fresh.statements, runs);
  if (rival != loops_.end()) {
    for (const std::string& kind : rival->statements.kinds) learner.adopt(kind);
    if (2 * learner.kinds().size() > rival->statements.kinds.size())
      fresh.finds_read = rival->finds_read;
  }
  work_on(fresh, learner, material, runs);
  if (rival == loops_.end() && loops_.size() < kMostLoops)
    return loops_.push_back(std::move(fresh));
  if (rival == loops_.end()) rival = std::ranges::min_element(loops_, {}, &KnownLoop::merit);
  if (fresh.merit() >= rival->merit()) *rival = std::move(fresh);
}

void Joins::take_turn(const Choices& parent, std::string_view bytes, std::span<const Site> sites,
                      const TextMaterial& material, const TextRuns& runs) {
  if (const auto known = std::ranges::find(loops_, bytes, &KnownLoop::parents_bytes);
      known != loops_.end()) {
    StatementLearner learner(known->loop, known->statements, runs);
    work_on(*known, learner, material, runs);
  } else if (std::optional<Loop> loop = find_loop(bytes, sites, dice_, runs.plain)) {
    work_on_new({parent, std::string(bytes), std::move(*loop)}, material, runs);
  }
}

}  // namespace crosscheck
