#include "harness/core/choices/gate.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLeastLost = 4;
constexpr int kLastEdges = 10;  // Of one text, that get its vote.
constexpr double kShareOfVotes = 0.7;
// The last value or line of a text may take in one kind, and a precondition may discard another.
constexpr std::array kJunk{"\x01", "\n)\x01", ")"};

EdgeSet edges_of(std::string text, const RunBytes& run) { return edges_in(run(text)); }

// Some edges are lost only because the text now ends further on. So the junk also takes the place
// of its last bytes. A discarded case has no edges, which counts only if all junk is discarded.
EdgeSet lost_to_junk(const std::string& text, const EdgeSet& reached, std::size_t least,
                     const RunBytes& run) {
  bool has_run = false;
  for (const std::string junk : kJunk) {
    const EdgeSet longer = edges_of(text + junk, run);
    has_run |= longer.any();
    EdgeSet lost = reached & ~longer;
    if (longer.none() || lost.count() < least) continue;
    lost &= ~edges_of(text.substr(0, text.size() - std::min(text.size(), junk.size())) + junk, run);
    if (lost.count() >= least) return lost;
  }
  return has_run || reached.count() < least ? EdgeSet() : reached;
}

// Anything may follow some mark, as a subject follows a pattern. To end before it loses most edges.
EdgeSet lost_with_a_mark(const std::string& text, const EdgeSet& reached, std::size_t least,
                         Dice& dice, const RunBytes& run) {
  const std::size_t at = text.size() - 1 - dice.skewed(text.size() - 1);
  if (at == 0 || is_name_part(text[at])) return {};
  least = std::max(least, reached.count() / 2);
  const EdgeSet shorter = edges_of(text.substr(0, at), run);
  if (shorter.none()) return {};
  EdgeSet lost = reached & ~shorter;
  if (lost.count() >= least) lost &= edges_of(text.substr(0, at + 1), run);
  return lost.count() >= least ? lost : EdgeSet();
}

}  // namespace

EdgeSet edges_in(std::span<const Site> sites) {
  EdgeSet edges;
  for (const Site& site : sites) {
    if (site.is_comparison()) break;
    edges.set(bit_of(site));
  }
  return edges;
}

void Gate::learn_from(const std::string& text, std::span<const Site> sites, Dice& dice,
                      const RunBytes& run) {
  const EdgeSet reached = edges_in(sites);
  const std::size_t least = std::max(kLeastLost, most_lost_ / 2);
  EdgeSet lost = lost_to_junk(text, reached, least, run);
  if (lost.none()) lost = lost_with_a_mark(text, reached, least, dice, run);
  const std::size_t count = lost.count();
  if (count == 0) return;
  // Earlier texts may all have been refused.
  for (auto& [edge, votes] : votes_) votes *= 3 * most_lost_ < 2 * count ? 0.1 : 1;
  most_lost_ = std::max(most_lost_, count);
  int left = kLastEdges;
  for (auto site = sites.rbegin(); site != sites.rend() && left > 0; ++site) {
    if (site->is_comparison() || site->hits > 1 || !lost[bit_of(*site)]) continue;
    votes_[bit_of(*site)] += static_cast<double>(count * count);
    --left;
  }
  double most = 0;
  for (const auto& [edge, votes] : votes_) most = std::max(most, votes);
  edges_.clear();
  for (const auto& [edge, votes] : votes_) {
    if (votes >= kShareOfVotes * most) edges_.push_back(edge);
  }
}

bool Gate::is_passed_by(const EdgeSet& reached) const {
  return 2 * std::ranges::count_if(edges_, [&](std::size_t edge) { return reached[edge]; }) >
         std::ssize(edges_);
}

}  // namespace crosscheck
