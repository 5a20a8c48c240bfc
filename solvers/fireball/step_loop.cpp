// Moves each fireball one cell at a time. Slow on purpose: O(K · fireballs · speed).
#include <map>

#include "solvers/fireball/fireball.hpp"

namespace fireball {

Mass step_loop(const Input& input, History* history) {
  std::vector<Fireball> balls = input.fireballs;
  for (std::int64_t turn = 0; turn < input.turns; ++turn) {
    std::map<std::pair<int, int>, std::vector<Fireball>> landed;
    for (Fireball ball : balls) {
      const int d = ball.direction;
      for (std::int64_t step = 0; step < ball.speed; ++step) {
        if (d == 7 || d <= 1) ball.row = ball.row == 1 ? input.size : ball.row - 1;
        if (d >= 3 && d <= 5) ball.row = ball.row == input.size ? 1 : ball.row + 1;
        if (d >= 1 && d <= 3) ball.col = ball.col == input.size ? 1 : ball.col + 1;
        if (d >= 5) ball.col = ball.col == 1 ? input.size : ball.col - 1;
      }
      landed[{ball.row, ball.col}].push_back(ball);
    }
    balls.clear();
    for (const auto& [cell, group] : landed) {
      if (group.size() == 1) {
        balls.push_back(group[0]);
        continue;
      }
      Mass mass = 0;
      Mass speed = 0;
      bool mixed = false;
      for (const Fireball& ball : group) {
        mass += ball.mass;
        speed += ball.speed;
        mixed |= ball.direction % 2 != group[0].direction % 2;
      }
      for (int d = mixed ? 1 : 0; d < 8 && mass >= 5; d += 2)
        balls.push_back({cell.first, cell.second, mass / 5,
                         static_cast<std::int64_t>(speed / group.size()), d});
    }
    if (history != nullptr) history->push_back(balls);
  }
  Mass total = 0;
  for (const Fireball& ball : balls) total += ball.mass;
  return total;
}

}  // namespace fireball
