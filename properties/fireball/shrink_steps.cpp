// Shrink steps that keep collisions, which any plain change to N, K or a speed destroys.
#include <algorithm>
#include <map>

#include "crosscheck/dice.hpp"
#include "properties/fireball/generators.hpp"
#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"

namespace fireball {
namespace {

using crosscheck::Bounds;
using Inputs = std::vector<Input>;

// These steps make a whole input for each idea, so they wait until it is small.
constexpr std::size_t kMostFireballs = 200;
constexpr std::size_t kMergesKept = 60;

// Ends at each of the first merges, and starts just before the first.
Inputs trim_time(const Input& input, const Bounds& /*bounds*/) {
  Inputs proposals;
  const std::vector<Merge> merges = merges_of(input, kMergesKept);
  for (const Merge& merge : merges) {
    if (proposals.size() < 8 && (proposals.empty() || proposals.back().turns != merge.turn))
      proposals.push_back({input.size, merge.turn, input.fireballs});
  }
  if (merges.empty() || merges[0].turn == 1) return proposals;
  Input later{input.size, input.turns - (merges[0].turn - 1), {}};
  for (const Fireball& ball : input.fireballs)
    later.fireballs.push_back(moved(ball, input.size, merges[0].turn - 1));
  proposals.push_back(later);
  return proposals;
}

// Replaces the members of a merge by one of its parts, or lets one carry another's mass.
Inputs skip_merges(const Input& input, const Bounds& /*bounds*/) {
  Inputs proposals;
  for (const Merge& merge :
       input.fireballs.size() > kMostFireballs ? std::vector<Merge>() : merges_of(input, 8)) {
    std::vector<int> originals;
    for (const Actor& member : merge.members) {
      if (member.original != kNobody) originals.push_back(member.original);
    }
    std::ranges::sort(originals, std::greater());
    if (originals.size() < 2) continue;
    Input without = input;
    for (const int index : originals) without.fireballs.erase(without.fireballs.begin() + index);
    for (Fireball part = merge.part; part.mass > 0 && part.direction < 8; part.direction += 2) {
      proposals.emplace_back(without).fireballs.push_back(moved(part, input.size, -merge.turn));
    }
    Input& fused = proposals.emplace_back(input);
    fused.fireballs[originals[1]].mass += fused.fireballs[originals[0]].mass;
    fused.fireballs.erase(fused.fireballs.begin() + originals[0]);
  }
  return proposals;
}

struct Retelling {
  int size;
  bool hurried;  // No quiet turns.
  bool slow;     // Speeds are reduced modulo the size.
  int variation;
};

// Stages the same meetings on another grid. A fireball from the input is aimed at its meeting, and
// a meeting with a part of an earlier merge is held wherever that part now goes.
Input retell(const Input& input, const std::vector<Merge>& merges, const Retelling& how,
             const Bounds& bounds) {
  crosscheck::Dice dice{rc::Random(how.variation)};
  const int n = how.size;
  Input told{n, input.turns, input.fireballs};
  for (Fireball& ball : told.fireballs) {
    ball = {(ball.row - 1) % n + 1, (ball.col - 1) % n + 1, ball.mass,
            how.slow ? (ball.speed - 1) % n + 1 : ball.speed, ball.direction};
    if (how.variation > 1 && how.slow && dice.chance(50)) ball.speed = dice.between(1, n);
  }
  std::vector<bool> taken(n * n);
  std::vector<std::pair<Fireball, std::int64_t>> parts;  // Of each merge, with its turn.
  std::map<std::int64_t, std::int64_t> turns;
  for (const Merge& merge : merges) {
    const std::int64_t turn =
        turns.try_emplace(merge.turn, how.hurried ? std::ssize(turns) + 1 : merge.turn)
            .first->second;
    Fireball place{static_cast<int>(dice.between(1, n)), static_cast<int>(dice.between(1, n)), 0, 0,
                   0};
    Mass speed = 0;
    for (const Actor& member : merge.members) {
      if (member.parent == kNobody) continue;
      auto [part, born] = parts[member.parent];
      part.direction = member.ball.direction;
      place = moved(part, n, turn - born);
      speed += part.speed;
    }
    for (const Actor& member : merge.members) {
      if (member.original == kNobody) continue;
      aim(told.fireballs[member.original], place, turn, n, bounds, taken);
      speed += told.fireballs[member.original].speed;
    }
    place.speed = static_cast<std::int64_t>(speed / merge.members.size());
    parts.emplace_back(place, turn);
  }
  if (how.hurried)
    told.turns =
        std::min(input.turns, std::ssize(turns) + (merges.back().turn < input.turns ? 1 : 0));
  return told;
}

Inputs change_grid(const Input& input, const Bounds& bounds) {
  Inputs proposals;
  const std::vector<Merge> merges = input.fireballs.size() > kMostFireballs
                                        ? std::vector<Merge>()
                                        : merges_of(input, kMergesKept);
  const int least = static_cast<int>(bounds.least("N"));
  for (int size = least; size < input.size && !merges.empty(); ++size) {
    if (size > least + 2 && size != (least + input.size) / 2 && size < input.size - 2) continue;
    for (int variation = 0; variation < 8; ++variation)
      proposals.push_back(
          retell(input, merges, {size, variation % 2 == 0, variation % 4 < 2, variation}, bounds));
  }
  return proposals;
}

// The answer is the same under these, and a mistake often is too.
Inputs normalise(const Input& input, const Bounds& /*bounds*/) {
  const int n = input.size;
  Inputs proposals{input};
  for (Fireball& ball : proposals[0].fireballs) ball.speed = (ball.speed - 1) % n + 1;
  Input turned = input;
  for (int symmetry = 0;
       symmetry < 8 && !input.fireballs.empty() && input.fireballs.size() <= kMostFireballs;
       ++symmetry) {
    const Fireball first = turned.fireballs[0];
    for (Fireball& ball : turned.fireballs)
      ball = {(ball.row - first.row + n) % n + 1, (ball.col - first.col + n) % n + 1, ball.mass,
              ball.speed, ball.direction};
    proposals.push_back(turned);
    turned = reflected(turned, symmetry % 2 == 0);
  }
  return proposals;
}

}  // namespace

void add_shrink_steps(Problem& problem) {
  problem.shrink_step(trim_time)
      .shrink_step(skip_merges)
      .shrink_step(change_grid)
      .shrink_step(normalise);
}

}  // namespace fireball
