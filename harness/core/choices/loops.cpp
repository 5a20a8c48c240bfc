#include "harness/core/choices/loops.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr int kSamplesTried = 20;
constexpr std::size_t kLongestSample = 24;
constexpr std::size_t kLongestSeparator = 2;
constexpr std::size_t kLeastEdgesOfALoop = 4;
constexpr std::uint64_t kMostHitsOfAnOuterEdge = 3;  // A sample may be a few statements.

// Records of bytes have no separator, but the last one ends where its case does.
Piece pick_sample(std::string_view bytes, bool is_text, Dice& dice) {
  if (dice.chance(is_text ? 10 : 35)) {
    const std::size_t size = 1 + dice.below(std::min(bytes.size(), kLongestSample));
    return {dice.chance(70) ? bytes.size() - size : 0, size};
  }
  return (dice.chance(is_text ? 60 : 30) ? Cutter::of_statements(bytes, dice) : Cutter(bytes, dice))
      .pick(bytes);
}

Loop guess_loop(std::string_view bytes, Dice& dice) {
  const bool is_text = is_mostly_text(bytes);
  Loop loop{std::string(bytes), pick_sample(bytes, is_text, dice), is_text};
  if (is_text || dice.chance(50)) return loop;
  loop.lengths = some_lengths_over(bytes, loop.sample.at, loop.sample.end(), dice);
  const std::vector<std::size_t> counts = counts_before(bytes, loop.sample.at);
  if (!counts.empty() && (loop.lengths.empty() || dice.chance(30))) loop.count = dice.pick(counts);
  return loop;
}

std::span<const Site> run_copies(const Loop& loop, std::size_t copies, const RunBytes& run) {
  std::string bytes = loop.with(repeated(loop.statement(), copies), copies);
  return run(bytes);
}

// Any one copy may make a vector grow, so two more are run. `two` were reached with two.
void find_edges(Loop& loop, std::span<const Site> two, const RunBytes& run) {
  const ParentEdges second(two);
  const ParentEdges third(run_copies(loop, 3, run));
  for (const Site& site : run_copies(loop, 4, run)) {
    const std::uint64_t before = third.hits_at(site.id);
    if (site.hits <= before || before <= second.hits_at(site.id)) continue;
    ++loop.edges;
    if (site.hits - before <= kMostHitsOfAnOuterEdge) loop.outer_edges.push_back(site.id);
  }
}

// A sample with no separator at either end has most often been cut in the wrong place.
double merit_of(const Loop& loop) {
  const std::string_view sample = loop.statement();
  const bool is_bare = loop.is_text && is_name_part(sample.front()) && is_name_part(sample.back());
  return static_cast<double>(loop.edges) / static_cast<double>(sample.size() + 6) /
         (is_bare ? 2 : 1);
}

// In "x=1;x=1;", "1;x=" repeats as well as "x=1;" does. But only whole statements can be mixed.
void move_sample_left(Loop& loop) {
  const std::string_view bytes = loop.bytes;
  for (Piece moved = loop.sample; moved.at > 0 && bytes[moved.at - 1] == bytes[moved.end() - 1];) {
    --moved.at;
    if (token_around(bytes, moved.at).at == moved.at) loop.sample = moved;
  }
}

// Without a closing bracket, the statements may be parsed and never run. So a side goes only if the
// sample then has as many edges.
void cut_side(Loop& loop, Piece side, const RunBytes& run) {
  if (side.size == 0) return;
  Loop less{std::string(loop.bytes).erase(side.at, side.size), loop.sample, loop.is_text};
  if (side.at < loop.sample.at) less.sample.at -= side.size;
  find_edges(less, run_copies(less, 2, run), run);
  if (less.id() == loop.id() && less.edges >= loop.edges) loop = std::move(less);
}

// Where separators lie between statements, one after the last may spoil the whole text.
void find_spare_end(Loop& loop, const RunBytes& run) {
  if (!loop.is_text || loop.sample.end() != loop.bytes.size()) return;
  const std::string_view sample = loop.statement();
  const ParentEdges two(run_copies(loop, 2, run));
  const std::string three = loop.with(repeated(sample, 3), 3);
  for (std::size_t size = 1; size <= kLongestSeparator && size < sample.size() &&
                             !is_name_part(sample[sample.size() - size]);
       ++size) {
    std::string bytes = three.substr(0, three.size() - size);
    if (2 * two.busier_among(loop.last_edges(), run(bytes)) > loop.last_edges().size())
      loop.spare_end = size;
  }
}

}  // namespace

std::string Loop::with(std::string_view statements, std::size_t how_many) const {
  std::string counted = bytes;
  if (count) counted[*count] = static_cast<char>(counted[*count] + how_many - 1);
  return with_lengths_fitted(counted, {sample.at, sample.size, std::string(statements)}, lengths);
}

std::optional<Loop> find_loop(std::string_view bytes, std::span<const Site> sites, Dice& dice,
                              const RunBytes& run) {
  const ParentEdges parent(sites);
  std::optional<Loop> best;
  for (int left = kSamplesTried; left > 0; --left) {
    Loop loop = guess_loop(bytes, dice);
    if (loop.sample.size > kLongestSample) continue;
    const std::span<const Site> two = run_copies(loop, 2, run);
    const ParentEdges::Change change = parent.change_to(two);
    if (change.busier == 0 || !parent.keeps_most(change)) continue;
    find_edges(loop, two, run);
    if (loop.id() == 0 || loop.edges < kLeastEdgesOfALoop) continue;
    if (!best || merit_of(loop) > merit_of(*best)) best = std::move(loop);
  }
  if (best && best->lengths.empty() && !best->count) {
    move_sample_left(*best);
    cut_side(*best, {0, best->sample.at}, run);
    cut_side(*best, {best->sample.end(), best->bytes.size() - best->sample.end()}, run);
    find_spare_end(*best, run);
  }
  return best;
}

}  // namespace crosscheck
