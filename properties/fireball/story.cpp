#include "properties/fireball/story.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fireball {
namespace {

constexpr std::array<int, 8> kDown{-1, -1, 0, 1, 1, 1, 0, -1};

void advance(Fireball& ball, int size, int cells) {
  const auto wrapped = [size](int place) {
    return place < 1 ? place + size : place > size ? place - size : place;
  };
  ball.row = wrapped(ball.row + kDown[ball.direction] * cells);
  ball.col = wrapped(ball.col + kDown[(ball.direction + 2) % 8] * cells);
}

void total_up(Merge& merge) {
  merge.mass = merge.speed = 0;
  unsigned parities = 0;
  for (const Actor& member : merge.members) {
    merge.mass += member.ball.mass;
    merge.speed += member.ball.speed;
    parities |= 1U << member.ball.direction % 2;
  }
  const Fireball& first = merge.members[0].ball;
  merge.part = {first.row, first.col, merge.mass / 5,
                static_cast<std::int64_t>(merge.speed / merge.members.size()),
                parities == 3 ? 1 : 0};
}

}  // namespace

Fireball moved(Fireball ball, int size, std::int64_t turns) {
  advance(ball, size, static_cast<int>(ball.speed % size * (turns % size) % size));
  return ball;
}

Input reflected(Input input, bool diagonal) {
  for (Fireball& ball : input.fireballs) {
    diagonal ? std::swap(ball.row, ball.col) : void(ball.col = input.size + 1 - ball.col);
    ball.direction = ((diagonal ? 14 : 8) - ball.direction) % 8;
  }
  return input;
}

std::vector<Actor> follow(
    const Input& input, const std::function<void(const Merge&)>& on_merge,
    const std::function<bool(std::int64_t, std::span<const Actor>)>& on_turn) {
  const int n = input.size;
  std::vector<Actor> actors;
  actors.reserve(input.fireballs.size());
  for (const Fireball& ball : input.fireballs)
    actors.push_back({ball, static_cast<int>(actors.size()), kNobody});
  const auto cell_of = [n](const Actor& actor) {
    return (actor.ball.row - 1) * n + actor.ball.col - 1;
  };
  std::vector<int> latest(n * n, kNobody);  // With `earlier`, a list of the actors on each cell.
  std::vector<int> earlier;
  std::vector<Actor> next;
  Merge merge{};
  int merges = 0;
  for (std::int64_t turn = 1, quiet = 0; turn <= input.turns && quiet < n && !actors.empty();
       ++turn) {
    bool met = false;
    earlier.resize(actors.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
      advance(actors[i].ball, n, static_cast<int>(actors[i].ball.speed % n));
      earlier[i] = std::exchange(latest[cell_of(actors[i])], static_cast<int>(i));
      met |= earlier[i] != kNobody;
    }
    next.clear();
    for (const Actor& actor : actors) {
      const int last = std::exchange(latest[cell_of(actor)], kNobody);
      if (!met || last == kNobody) continue;
      if (earlier[last] == kNobody) {
        next.push_back(actor);
        continue;
      }
      merge.turn = turn;
      merge.members.clear();
      for (int i = last; i != kNobody; i = earlier[i]) merge.members.push_back(actors[i]);
      std::reverse(merge.members.begin(), merge.members.end());
      total_up(merge);
      on_merge(merge);
      for (Fireball part = merge.part; part.mass > 0 && part.direction < 8; part.direction += 2)
        next.push_back({part, kNobody, merges});
      ++merges;
    }
    if (met) actors.swap(next);
    quiet = met ? 0 : quiet + 1;
    if (on_turn && !on_turn(turn, actors)) break;
  }
  return actors;
}

std::vector<Merge> merges_of(const Input& input, std::size_t enough) {
  std::vector<Merge> merges;
  follow(
      input, [&](const Merge& merge) { merges.push_back(merge); },
      [&](std::int64_t, std::span<const Actor>) { return merges.size() < enough; });
  return merges;
}

}  // namespace fireball
