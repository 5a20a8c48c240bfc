#include "solvers/fireball/faulty/slips.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace fireball {
namespace {

using Balls = std::vector<Fireball>;
using Group = std::span<const Fireball>;

void move(Slip slip, int n, Fireball& ball) {
  constexpr std::array<int, 8> kDown{-1, -1, 0, 1, 1, 1, 0, -1};
  const int heading = slip == Slip::Anticlockwise ? (8 - ball.direction) % 8 : ball.direction;
  const std::int64_t speed = slip == Slip::SpeedTableShort ? ball.speed % 1000 : ball.speed;
  const auto moved = [&](int place, int sign) {
    if (slip == Slip::WrapsOnce) return static_cast<int>((place - 1 + sign * speed + n) % n + 1);
    return static_cast<int>((place - 1 + sign * (speed % n) + n) % n + 1);
  };
  ball.row = moved(ball.row, kDown[heading]);
  ball.col = moved(ball.col, kDown[(heading + 2) % 8]);
}

// `seen` has a bit for each parity that the cell has seen.
bool is_mixed(Slip slip, Group group, unsigned seen) {
  int sum = 0;
  std::uint32_t product = 1;
  for (const Fireball& ball : group) {
    sum += ball.direction;
    product *= ball.direction;
  }
  if (slip == Slip::ParityOfSum) return sum % 2 == 1;
  if (slip == Slip::ParityOfEnds) return group.front().direction % 2 != group.back().direction % 2;
  if (slip == Slip::OddProduct) return seen != 1 && static_cast<std::int32_t>(product) % 2 != 1;
  return seen == 3;
}

void split(Slip slip, Group group, unsigned seen, Balls& next) {
  Mass mass = 0;
  Mass speed = 0;
  for (const Fireball& ball : group) {
    mass += slip == Slip::FifthOfEach ? ball.mass / 5 * 5 : ball.mass;
    speed += ball.speed;
  }
  if (slip == Slip::ShortCellMass) mass %= 1 << 15;
  if (slip == Slip::RoundsSpeed) speed += group.size() / 2;
  if (slip == Slip::VanishesAtFive ? mass <= 5 : mass < 5 && slip != Slip::KeepsMassless) return;
  const std::size_t count =
      slip == Slip::FourBitCount ? std::min<std::size_t>(group.size(), 15) : group.size();
  for (int direction = is_mixed(slip, group, seen) ? 1 : 0; direction < 8; direction += 2) {
    next.push_back({group[0].row, group[0].col, mass / 5, static_cast<std::int64_t>(speed / count),
                    direction});
  }
}

// Returns whether any fireballs met.
bool play_turn(Slip slip, int n, Balls& balls, std::vector<unsigned>& seen) {
  for (Fireball& ball : balls) move(slip, n, ball);
  std::stable_sort(balls.begin(), balls.end(), [](const Fireball& a, const Fireball& b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
  });
  Balls next;
  bool met = false;
  for (auto first = balls.begin(), last = first; first != balls.end(); first = last) {
    unsigned& parities = seen.at((first->row - 1) * n + first->col - 1);
    for (; last != balls.end() && last->row == first->row && last->col == first->col; ++last)
      parities |= 1U << last->direction % 2;
    const bool alone = last - first == 1;
    alone ? next.push_back(*first) : split(slip, {first, last}, parities, next);
    if (slip != Slip::StaleParity && !(slip == Slip::ParityKeptWhenAlone && alone)) parities = 0;
    met |= !alone;
  }
  if (slip == Slip::RoomForOneEach || slip == Slip::RoomForInput)
    next.resize(std::min<std::size_t>(next.size(), slip == Slip::RoomForInput ? 2500 : n * n));
  balls = std::move(next);
  return met;
}

}  // namespace

Mass slipped(Slip slip, const Input& input, History* history) {
  const int n = input.size;
  Balls balls = input.fireballs;
  for (Fireball& ball : balls)
    ball.speed = slip == Slip::ReducesSpeed ? ball.speed % n : ball.speed;
  const std::int64_t turns = slip == Slip::ByteTurns
                                 ? input.turns % 256
                                 : input.turns - (slip == Slip::OneTurnShort ? 1 : 0);
  const int patience = slip == Slip::StopsAtHalfPeriod   ? n / 2
                       : slip == Slip::StopsAfter32Quiet ? 32
                                                         : n;
  std::vector<unsigned> seen(n * n);
  // A history needs every turn, unless stopping is the mistake. Massless fireballs never settle.
  const bool stops = history == nullptr || patience != n;
  for (std::int64_t turn = 0, quiet = 0; turn < turns && !(stops && quiet >= patience); ++turn) {
    quiet = play_turn(slip, n, balls, seen) ? 0 : quiet + 1;
    if (history != nullptr) history->push_back(balls);
    if (stops && std::all_of(balls.begin(), balls.end(),
                             [](const Fireball& ball) { return ball.mass == 0; }))
      break;
  }
  Mass total = 0;
  for (const Fireball& ball : balls) total += ball.mass;
  return slip == Slip::ShortTotal ? total % (1 << 16) : total;
}

}  // namespace fireball
