#include "properties/fireball/generators.hpp"

#include <algorithm>

#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"

namespace fireball {
namespace {

using crosscheck::Bounds;
using crosscheck::Dice;

constexpr std::size_t kMergesSeen = 40;

int cell_of(const Fireball& ball, int size) { return (ball.row - 1) * size + ball.col - 1; }

std::vector<bool> cells_taken(const Input& input) {
  std::vector<bool> taken(input.size * input.size);
  for (const Fireball& ball : input.fireballs) taken[cell_of(ball, input.size)] = true;
  return taken;
}

std::size_t room_in(const Input& input, const Bounds& bounds) {
  return std::min<std::size_t>(bounds.most("M"), input.size * input.size);
}

// A mass and a speed like the input's own, so that its modes carry over.
Fireball another(Dice& dice, const Input& like, const Bounds& bounds) {
  Fireball ball{static_cast<int>(dice.between(1, like.size)),
                static_cast<int>(dice.between(1, like.size)), 0, 0,
                static_cast<int>(dice.below(8))};
  const bool own = like.fireballs.empty() || (like.fireballs.size() < 3 && dice.chance(40));
  ball.mass =
      own ? dice.between(bounds.least("m"), bounds.most("m")) : dice.pick(like.fireballs).mass;
  ball.speed =
      own ? dice.between(bounds.least("s"), bounds.most("s")) : dice.pick(like.fireballs).speed;
  return ball;
}

// Some fireballs land on one cell on one turn. Their directions may share a parity, or all but one.
Input pile_up(Dice& dice, const Input& base, const Bounds& bounds) {
  Input input = base;
  const std::size_t wanted =
      2 + dice.skewed(dice.chance(12) ? 60 : std::min<std::size_t>(base.fireballs.size(), 400));
  input.size = static_cast<int>(std::clamp<std::int64_t>(
      std::min<std::int64_t>(wanted / 2 + 1, bounds.most("N")), base.size, 1000));
  const std::size_t count = std::min(wanted, room_in(input, bounds));
  dice.shuffle(input.fireballs);
  const std::size_t kept = dice.chance(50)
                               ? input.fireballs.size()
                               : input.fireballs.size() - std::min(count, input.fireballs.size());
  input.fireballs.resize(std::min(kept, room_in(input, bounds) - count));

  const std::int64_t turn =
      std::min(dice.chance(60) ? 1 : dice.between(1, input.size), bounds.most("K"));
  input.turns = std::max(input.turns, turn);
  const Fireball target = another(dice, input, bounds);
  const std::uint64_t parity = dice.below(4);  // 0 and 1 are one parity, and the rest are any.
  const bool odd_one_out = dice.chance(25);
  std::vector<bool> taken = cells_taken(input);
  for (std::size_t placed = 0, tries = 0; placed < count && tries < 4 * count; ++tries) {
    Fireball ball = another(dice, base, bounds);
    if (parity < 2)
      ball.direction =
          ball.direction / 2 * 2 + static_cast<int>(parity ^ (odd_one_out && placed == 0 ? 1 : 0));
    if (!aim(ball, target, turn, input.size, bounds, taken)) continue;
    input.fireballs.insert(input.fireballs.begin() +
                               static_cast<std::ptrdiff_t>(dice.below(input.fireballs.size() + 1)),
                           ball);
    ++placed;
  }
  return input;
}

// Aims a fireball at a part of some merge, because a wrong split shows only in a later collision.
Input sequel(Dice& dice, const Input& base, const Bounds& bounds) {
  Input input = base;
  input.turns = bounds.most("K");
  std::vector<Merge> merges = merges_of(input, kMergesSeen);
  std::erase_if(merges, [](const Merge& merge) { return merge.part.mass == 0; });
  if (merges.empty()) return pile_up(dice, base, bounds);
  const Merge& merge = dice.chance(60)
                           ? *std::ranges::max_element(
                                 merges, {}, [](const Merge& one) { return one.members.size(); })
                           : dice.pick(merges);
  Fireball part = merge.part;
  part.direction += 2 * static_cast<int>(dice.below(4));
  const std::int64_t delay = dice.chance(70) ? 1 : dice.between(1, input.size);
  input.turns = dice.chance(60) ? merge.turn + delay : std::max(base.turns, merge.turn + delay);

  if (!input.fireballs.empty() &&
      (input.fireballs.size() >= room_in(input, bounds) || dice.chance(25))) {
    std::vector<int> spare;
    for (int i = 0; i < std::ssize(input.fireballs); ++i) {
      if (std::ranges::count(merge.members, i, &Actor::original) == 0) spare.push_back(i);
    }
    if (!spare.empty()) input.fireballs.erase(input.fireballs.begin() + dice.pick(spare));
  }
  std::vector<bool> taken = cells_taken(input);
  Fireball ball = another(dice, base, bounds);
  const bool fits = input.fireballs.size() < room_in(input, bounds);
  if (fits &&
      aim(ball, moved(part, input.size, delay), merge.turn + delay, input.size, bounds, taken))
    input.fireballs.push_back(ball);
  return input;
}

// Ends the run around a merge. A large K hides mistakes, because mass dwindles to nothing.
Input cut_short(Dice& dice, const Input& base, const Bounds& bounds) {
  Input input = base;
  input.turns = bounds.most("K");
  const std::vector<Merge> merges = merges_of(input, kMergesSeen);
  input.turns = merges.empty() || dice.chance(20) ? dice.between(1, 2 * input.size)
                                                  : dice.pick(merges).turn + dice.between(0, 1);
  return input;
}

// The smallest grid, crowded.
Input dense(Dice& dice, const Input& base, const Bounds& bounds) {
  const int size =
      static_cast<int>(std::min(bounds.least("N") + dice.between(0, 1), bounds.most("N")));
  if (size > 8) return base;
  Input input =
      full_grid(dice, Family::Random, size, dice.chance(50) ? base.turns : dice.between(1, 6), 1);
  dice.shuffle(input.fireballs);
  input.fireballs.resize(dice.between(room_in(input, bounds) / 4, room_in(input, bounds)));
  for (Fireball& ball : input.fireballs) {
    const Fireball like = another(dice, base, bounds);
    ball = {ball.row, ball.col, like.mass, like.speed, ball.direction};
  }
  return input;
}

// A full grid costs as much as its area, so the area follows the size that the search asked for.
Input family(Dice& dice, const Input& base, const Bounds& bounds) {
  int size = base.size;
  while (size > std::max<std::int64_t>(bounds.least("N"), 4) &&
         size * size > std::min<std::int64_t>(4 * std::ssize(base.fireballs), bounds.most("M")))
    --size;
  if (size * size > bounds.most("M")) return base;
  Input input = full_grid(dice, static_cast<Family>(dice.below(3)), size, base.turns,
                          std::min(bounds.most("m"), bounds.most("s")));
  if (dice.chance(50)) {
    for (Fireball& ball : input.fireballs) ball.mass = another(dice, base, bounds).mass;
  }
  return input;
}

}  // namespace

Input full_grid(Dice& dice, Family family, int size, std::int64_t turns, std::int64_t most) {
  Input input{size, turns, {}};
  const std::int64_t pace = dice.between(1, most);
  const int heading = static_cast<int>(dice.below(8));
  for (int row = 1; row <= size; ++row) {
    for (int col = 1; col <= size; ++col) {
      Fireball ball{row, col, static_cast<Mass>(dice.between(1, most)), dice.between(1, most),
                    static_cast<int>(dice.below(8))};
      if (family == Family::Convoy) ball = {row, col, ball.mass, pace, heading};
      if (family == Family::Burst)
        ball = {row, col, most - ball.mass / 2, (pace - 1) / size * size + 1, row % 2 == 1 ? 4 : 2};
      input.fireballs.push_back(ball);
    }
  }
  return input;
}

bool aim(Fireball& ball, const Fireball& target, std::int64_t turn, int size, const Bounds& bounds,
         std::vector<bool>& taken) {
  const std::int64_t step = ball.speed - size >= bounds.least("s") ? -1 : 1;
  for (int tries = 0; tries < size; ++tries, ball.speed += step) {
    ball = moved({target.row, target.col, ball.mass, ball.speed, ball.direction}, size, -turn);
    const bool on_target = ball.row == target.row && ball.col == target.col;
    if (!taken[cell_of(ball, size)] && (turn == 1 || !on_target || tries == 0))
      return taken[cell_of(ball, size)] = true;
    if (step > 0 && ball.speed >= bounds.most("s")) break;
  }
  return false;
}

void add_generators(Problem& problem) {
  // One that is listed twice is drawn twice as often.
  for (const auto reshape :
       {pile_up, pile_up, pile_up, sequel, sequel, sequel, cut_short, cut_short, dense, family}) {
    problem.generator([reshape](const Input& base, const Bounds& bounds) {
      return crosscheck::drawn([&, reshape](Dice& dice) { return reshape(dice, base, bounds); });
    });
  }
}

}  // namespace fireball
