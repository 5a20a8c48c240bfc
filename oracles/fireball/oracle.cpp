#include "oracles/fireball/oracle.hpp"

#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <utility>

namespace fireball {
namespace {

using boost::multiprecision::cpp_int;

// Directions 0 to 7: up, then clockwise.
constexpr std::array<int, 8> kRowStep{-1, -1, 0, 1, 1, 1, 0, -1};
constexpr std::array<int, 8> kColStep{0, 1, 1, 1, 0, -1, -1, -1};

struct Ball {
  int row;
  int col;
  cpp_int mass;
  cpp_int speed;
  int direction;
};

using Balls = std::vector<Ball>;

Balls balls_of(const Input& input) {
  Balls balls;
  for (const Fireball& ball : input.fireballs)
    balls.push_back({ball.row, ball.col, cpp_int(ball.mass), ball.speed, ball.direction});
  return balls;
}

std::string total_mass(const Balls& balls) {
  cpp_int total = 0;
  for (const Ball& ball : balls) total += ball.mass;
  return total.str();
}

// "Every fireball moves s cells in its direction", on a grid that wraps.
void move(Ball& ball, int n) {
  const int cells = static_cast<int>(integer_modulus(ball.speed, static_cast<unsigned>(n)));
  ball.row = (ball.row - 1 + kRowStep[ball.direction] * cells + n) % n + 1;
  ball.col = (ball.col - 1 + kColStep[ball.direction] * cells + n) % n + 1;
}

// "On each cell with two or more fireballs, four new ones replace them."
void replace(const Balls& met, Balls& balls) {
  cpp_int mass = 0;
  cpp_int speed = 0;
  bool all_even = true;
  bool all_odd = true;
  for (const Ball& ball : met) {
    mass += ball.mass;
    speed += ball.speed;
    (ball.direction % 2 == 0 ? all_odd : all_even) = false;
  }
  mass /= 5;
  speed /= met.size();
  if (mass == 0) return;
  for (const int direction : all_even || all_odd ? std::array{0, 2, 4, 6} : std::array{1, 3, 5, 7})
    balls.push_back({met[0].row, met[0].col, mass, speed, direction});
}

}  // namespace

std::string literal_oracle(const Input& input, History* history) {
  Balls balls = balls_of(input);
  for (std::int64_t turn = 0; turn < input.turns; ++turn) {
    std::map<std::pair<int, int>, Balls> cells;
    for (Ball& ball : balls) {
      move(ball, input.size);
      cells[{ball.row, ball.col}].push_back(ball);
    }
    balls.clear();
    for (const auto& [cell, met] : cells)
      met.size() == 1 ? balls.push_back(met[0]) : replace(met, balls);
    if (history == nullptr) continue;
    history->emplace_back();
    for (const Ball& ball : balls)
      history->back().push_back({ball.row, ball.col, static_cast<Mass>(ball.mass),
                                 static_cast<std::int64_t>(ball.speed), ball.direction});
  }
  return total_mass(balls);
}

// Every path repeats after N turns, so no merge follows N turns without one. And a merge always
// loses mass, so those turns do come.
std::string oracle(const Input& input) {
  const int n = input.size;
  Balls balls = balls_of(input);
  std::vector<int> landed(n * n);
  const auto cell_of = [n](const Ball& ball) { return (ball.row - 1) * n + ball.col - 1; };
  Balls met;
  for (std::int64_t turn = 0, quiet = 0; turn < input.turns && quiet < n; ++turn) {
    for (Ball& ball : balls) {
      move(ball, n);
      ++landed[cell_of(ball)];
    }
    std::vector<std::pair<int, std::size_t>> crowded;
    for (std::size_t i = 0; i < balls.size(); ++i) {
      if (landed[cell_of(balls[i])] > 1) crowded.emplace_back(cell_of(balls[i]), i);
    }
    std::sort(crowded.begin(), crowded.end());
    Balls next;
    for (std::size_t i = 0; i < crowded.size(); ++i) {
      met.push_back(balls[crowded[i].second]);
      if (i + 1 < crowded.size() && crowded[i + 1].first == crowded[i].first) continue;
      replace(met, next);
      met.clear();
    }
    std::erase_if(balls,
                  [&](const Ball& ball) { return std::exchange(landed[cell_of(ball)], 0) != 1; });
    balls.append_range(next);
    quiet = crowded.empty() ? quiet + 1 : 0;
  }
  return total_mass(balls);
}

}  // namespace fireball
