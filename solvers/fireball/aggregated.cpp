// A queue of fireballs, and totals for each cell. A move takes from one cell's totals and adds to
// another's, and a sweep rebuilds the queue from them. O(K · (N² + fireballs)).
#include <deque>

#include "solvers/fireball/fireball.hpp"

namespace fireball {

Mass aggregated(const Input& input, History* history) {
  const int n = input.size;
  std::vector<int> count(n * n);
  std::vector<Mass> mass(n * n);
  std::vector<Mass> speed(n * n);
  std::vector<int> last_direction(n * n);
  std::vector<char> seen_odd(n * n);
  std::vector<char> seen_even(n * n);
  const auto account = [&](const Fireball& ball, int sign) {
    const int cell = (ball.row - 1) * n + (ball.col - 1);
    count[cell] += sign;
    mass[cell] += ball.mass * static_cast<Mass>(sign);
    speed[cell] += ball.speed * static_cast<Mass>(sign);
    return cell;
  };
  std::deque<Fireball> queue(input.fireballs.begin(), input.fireballs.end());
  for (const Fireball& ball : queue) account(ball, 1);

  for (std::int64_t turn = 0; turn < input.turns; ++turn) {
    for (; !queue.empty(); queue.pop_front()) {
      Fireball ball = queue.front();
      account(ball, -1);
      const int forward = static_cast<int>(ball.speed % n);
      const auto shift = [&](int heading) {
        return heading % 4 == 0 ? 0 : heading % 8 < 4 ? forward : n - forward;
      };
      ball.row = (ball.row - 1 + shift(ball.direction + 6)) % n + 1;
      ball.col = (ball.col - 1 + shift(ball.direction)) % n + 1;
      const int cell = account(ball, 1);
      last_direction[cell] = ball.direction;
      (ball.direction % 2 == 1 ? seen_odd : seen_even)[cell] = 1;
    }
    for (int cell = 0; cell < n * n; ++cell) {
      if (count[cell] == 0) continue;
      Fireball ball{cell / n + 1, cell % n + 1, mass[cell],
                    static_cast<std::int64_t>(speed[cell] / count[cell]), last_direction[cell]};
      if (count[cell] == 1) {
        queue.push_back(ball);
      } else {
        count[cell] = 0;
        mass[cell] = speed[cell] = 0;
        ball.mass /= 5;
        for (int quarter = 0; quarter < 4 && ball.mass > 0; ++quarter) {
          ball.direction = 2 * quarter + (seen_odd[cell] & seen_even[cell]);
          account(queue.emplace_back(ball), 1);
        }
      }
      seen_odd[cell] = seen_even[cell] = 0;
    }
    if (history != nullptr) history->emplace_back(queue.begin(), queue.end());
  }
  Mass total = 0;
  for (const Mass part : mass) total += part;
  return total;
}

}  // namespace fireball
