#include "properties/fireball/generators.hpp"

#include <algorithm>

#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"
#include "properties/gens.hpp"

namespace fireball {
namespace {

namespace gen = rc::gen;
using crosscheck::Bounds;
using gens::below;
using gens::between;
using gens::chance;
using Fireballs = std::vector<Fireball>;

constexpr std::size_t kMergesSeen = 40;

int cell_of(const Fireball& ball, int size) { return (ball.row - 1) * size + ball.col - 1; }

std::vector<bool> cells_taken(const Input& input) {
  std::vector<bool> taken(input.size * input.size);
  for (const Fireball& ball : input.fireballs) taken[cell_of(ball, input.size)] = true;
  return taken;
}

std::size_t room_in(int size, const Bounds& bounds) {
  return std::min<std::size_t>(bounds.most("M"), size * size);
}

// It is yet to be placed. Its mass and speed are like the input's own, so that the input's extremes
// carry over.
rc::Gen<Fireball> fireball_like(const Input& like, const Bounds& bounds) {
  const auto own = [&like](auto member) {
    return gen::map(below(like.fireballs.size()), [&like, member](std::size_t i) {
      return static_cast<std::int64_t>(like.fireballs[i].*member);
    });
  };
  const auto of = [](rc::Gen<std::int64_t> mass, rc::Gen<std::int64_t> speed) {
    return gen::apply(
        [](std::int64_t m, std::int64_t s, std::size_t d) {
          return Fireball{1, 1, static_cast<Mass>(m), s, static_cast<int>(d)};
        },
        std::move(mass), std::move(speed), below(8));
  };
  if (like.fireballs.size() >= 3) return of(own(&Fireball::mass), own(&Fireball::speed));
  auto any = of(between(bounds.least("m"), bounds.most("m")),
                between(bounds.least("s"), bounds.most("s")));
  if (like.fireballs.empty()) return any;
  return gen::weightedOneOf<Fireball>(
      {{3, of(own(&Fireball::mass), own(&Fireball::speed))}, {2, any}});
}

// Fireballs that land on one cell on one turn.
struct PileUp {
  int size;  // Of the grid.
  std::size_t count;
  std::size_t cell;
  std::int64_t turn;
  std::size_t parity;  // 0 and 1 give all directions that parity, and the rest leave them alone.
  bool odd_one_out;
  bool replaces;  // As many of the input's own fireballs make way.
  std::vector<std::pair<Fireball, std::size_t>>
      members;  // With places in the list. Some are spare.
};

Input with_pile_up(Input input, const PileUp& pile, const Bounds& bounds) {
  Fireballs& balls = input.fireballs;
  if (!balls.empty())
    std::rotate(balls.begin(),
                balls.begin() + static_cast<std::ptrdiff_t>(pile.members[0].second % balls.size()),
                balls.end());
  const std::size_t kept = balls.size() - (pile.replaces ? std::min(pile.count, balls.size()) : 0);
  balls.resize(std::min(kept, room_in(pile.size, bounds) - pile.count));
  input.size = pile.size;
  input.turns = std::max(input.turns, pile.turn);
  const Fireball target{static_cast<int>(pile.cell) / pile.size + 1,
                        static_cast<int>(pile.cell) % pile.size + 1};
  std::vector<bool> taken = cells_taken(input);
  std::size_t placed = 0;
  for (auto [ball, place] : pile.members) {
    if (pile.parity < 2)
      ball.direction = ball.direction / 2 * 2 +
                       static_cast<int>(pile.parity ^ (pile.odd_one_out && placed == 0 ? 1 : 0));
    if (placed == pile.count || !aim(ball, target, pile.turn, pile.size, bounds, taken)) continue;
    balls.insert(balls.begin() + static_cast<std::ptrdiff_t>(place % (balls.size() + 1)), ball);
    ++placed;
  }
  return input;
}

rc::Gen<Input> pile_up_of(std::size_t wanted, const Input& base, const Bounds& bounds) {
  const int size = static_cast<int>(std::max<std::int64_t>(
      base.size,
      std::min<std::int64_t>(static_cast<std::int64_t>(wanted / 2 + 1), bounds.most("N"))));
  const std::size_t count = std::min(wanted, room_in(size, bounds));
  const auto turn = gen::weightedOneOf<std::int64_t>(
      {{3, gen::just(std::min<std::int64_t>(1, bounds.most("K")))},
       {2, between(1, std::min<std::int64_t>(size, bounds.most("K")))}});
  const auto members = gen::container<decltype(PileUp::members)>(
      2 * count + 1, gen::pair(fireball_like(base, bounds), below(2500)));
  return gen::map(gen::construct<PileUp>(gen::just(size), gen::just(count), below(size * size),
                                         turn, below(4), chance(25), chance(50), members),
                  [&](const PileUp& pile) { return with_pile_up(base, pile, bounds); });
}

// Most are of a few fireballs, and they grow with the size.
rc::Gen<Input> pile_up(const Input& base, const Bounds& bounds) {
  const auto extra = gen::withSize([&base](int size) {
    const std::size_t most =
        size < rc::kNominalSize ? size / 5 : std::min<std::size_t>(base.fireballs.size(), 400);
    return gen::weightedOneOf<std::size_t>({{22, gens::skewed(most)}, {3, gens::skewed(60)}});
  });
  return gen::mapcat(extra, [&](std::size_t more) { return pile_up_of(2 + more, base, bounds); });
}

std::vector<Merge> merges_in(Input input, const Bounds& bounds) {
  input.turns = bounds.most("K");
  return merges_of(input, kMergesSeen);
}

// A fireball that is aimed at one part of a merge.
struct Collision {
  std::size_t merge;
  std::size_t part;
  std::int64_t delay;
  bool ends_there;
  bool replaces;  // A fireball that has no part in the merge makes way.
  std::size_t spare;
  Fireball ball;
};

Input with_collision(Input input, const Merge& merge, Collision plan, const Bounds& bounds) {
  const std::int64_t turn = merge.turn + plan.delay;
  input.turns = plan.ends_there ? turn : std::max(input.turns, turn);
  std::vector<int> spare;
  for (int i = 0; i < std::ssize(input.fireballs); ++i) {
    if (!std::ranges::contains(merge.members, i, &Actor::original)) spare.push_back(i);
  }
  const auto is_full = [&] { return input.fireballs.size() >= room_in(input.size, bounds); };
  if (!spare.empty() && (plan.replaces || is_full()))
    input.fireballs.erase(input.fireballs.begin() + spare[plan.spare % spare.size()]);
  Fireball part = merge.part;
  part.direction += 2 * static_cast<int>(plan.part);
  std::vector<bool> taken = cells_taken(input);
  if (!is_full() &&
      aim(plan.ball, moved(part, input.size, plan.delay), turn, input.size, bounds, taken))
    input.fireballs.push_back(plan.ball);
  return input;
}

// A wrong split shows only in a later collision, so this plants one, most often after the largest
// merge.
rc::Gen<Input> planted_collision(const Input& base, const Bounds& bounds) {
  std::vector<Merge> merges = merges_in(base, bounds);
  std::erase_if(merges, [](const Merge& merge) { return merge.part.mass == 0; });
  if (merges.empty()) return pile_up(base, bounds);
  const std::size_t largest =
      std::ranges::max_element(merges, {}, [](const Merge& one) { return one.members.size(); }) -
      merges.begin();
  const auto plan = gen::construct<Collision>(
      gen::weightedOneOf<std::size_t>({{3, gen::just(largest)}, {2, below(merges.size())}}),
      below(4),
      gen::weightedOneOf<std::int64_t>(
          {{7, gen::just<std::int64_t>(1)}, {3, between(1, base.size)}}),
      chance(60), chance(25), below(base.fireballs.size()), fireball_like(base, bounds));
  return gen::map(plan, [&, merges = std::move(merges)](const Collision& chosen) {
    return with_collision(base, merges[chosen.merge], chosen, bounds);
  });
}

// Ends the run around a merge. A large K hides mistakes, because mass dwindles to nothing.
rc::Gen<Input> cut_short(const Input& base, const Bounds& bounds) {
  std::vector<std::int64_t> ends;
  for (const Merge& merge : merges_in(base, bounds))
    ends.insert(ends.end(), {merge.turn, merge.turn + 1});
  const auto early = between(1, std::int64_t{2} * base.size);
  return gen::map(ends.empty()
                      ? early
                      : gen::weightedOneOf<std::int64_t>({{4, gen::elementOf(ends)}, {1, early}}),
                  [&base](std::int64_t turns) {
                    return Input{base.size, turns, base.fireballs};
                  });
}

// The smallest grid, crowded.
rc::Gen<Input> dense_grid(const Input& base, const Bounds& bounds) {
  if (bounds.least("N") > 7) return gen::just(base);
  const auto crowd = [&](const std::tuple<std::int64_t, std::size_t>& choice) {
    const int size = static_cast<int>(std::get<0>(choice));
    const auto place = [size](const std::vector<std::pair<Fireball, bool>>& cells,
                              std::size_t first, std::int64_t turns) {
      Input input{size, turns, {}};
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const int cell = static_cast<int>((first + 11 * i) % cells.size());
        const auto& [ball, filled] = cells[i];
        if (filled)
          input.fireballs.push_back(
              {cell / size + 1, cell % size + 1, ball.mass, ball.speed, ball.direction});
      }
      return input;
    };
    return gen::apply(
        place,
        gen::container<std::vector<std::pair<Fireball, bool>>>(
            size * size, gen::pair(fireball_like(base, bounds), chance(25 + std::get<1>(choice)))),
        below(size * size), gen::oneOf(between(1, 6), gen::just(base.turns)));
  };
  return gen::mapcat(
      gen::tuple(between(bounds.least("N"), std::min(bounds.least("N") + 1, bounds.most("N"))),
                 below(76)),
      crowd);
}

// A full grid costs as much as its area, so the area follows the size that the search asked for.
rc::Gen<Input> family_like(Family family, const Input& base, const Bounds& bounds) {
  int size = base.size;
  while (size > std::max<std::int64_t>(bounds.least("N"), 4) &&
         size * size > std::min<std::int64_t>(4 * std::ssize(base.fireballs), bounds.most("M")))
    --size;
  if (size * size > bounds.most("M")) return gen::just(base);
  const auto keep_masses = [&base](Input input, bool keeps) {
    for (std::size_t i = 0; keeps && !base.fireballs.empty() && i < input.fireballs.size(); ++i)
      input.fireballs[i].mass = base.fireballs[i % base.fireballs.size()].mass;
    return input;
  };
  return gen::apply(
      keep_masses,
      full_grid(family, size, base.turns, std::min(bounds.most("m"), bounds.most("s"))),
      chance(50));
}

}  // namespace

rc::Gen<Input> full_grid(Family family, int size, std::int64_t turns, std::int64_t most) {
  using Drawn = std::tuple<std::int64_t, std::int64_t, std::size_t>;
  const auto lay_out = [=](const std::vector<Drawn>& cells, std::int64_t pace,
                           std::size_t heading) {
    Input input{size, turns, {}};
    for (const auto& [mass, speed, direction] : cells) {
      const int row = static_cast<int>(input.fireballs.size()) / size + 1;
      const int col = static_cast<int>(input.fireballs.size()) % size + 1;
      Fireball ball{row, col, static_cast<Mass>(mass), speed, static_cast<int>(direction)};
      if (family == Family::Convoy) ball = {row, col, ball.mass, pace, static_cast<int>(heading)};
      if (family == Family::Burst)
        ball = {row, col, most - ball.mass / 2, (pace - 1) / size * size + 1, row % 2 == 1 ? 4 : 2};
      input.fireballs.push_back(ball);
    }
    return input;
  };
  return gen::apply(lay_out,
                    gen::container<std::vector<Drawn>>(
                        size * size, gen::tuple(between(1, most), between(1, most), below(8))),
                    between(1, most), below(8));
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
  // One that is added twice is drawn twice as often.
  for (int i = 0; i < 6; ++i)
    problem.generator("pile-up", pile_up).generator("planted collision", planted_collision);
  for (int i = 0; i < 4; ++i) problem.generator("cut short", cut_short);
  for (int i = 0; i < 2; ++i) problem.generator("dense grid", dense_grid);
  problem.generator("convoy", [](const Input& base, const Bounds& bounds) {
    return family_like(Family::Convoy, base, bounds);
  });
  problem.generator("burst", [](const Input& base, const Bounds& bounds) {
    return family_like(Family::Burst, base, bounds);
  });
}

}  // namespace fireball
