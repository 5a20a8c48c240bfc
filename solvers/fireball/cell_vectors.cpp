// A grid of per-cell vectors, rebuilt each turn. O(K · (N² + fireballs)).
#include <array>

#include "solvers/fireball/fireball.hpp"

namespace fireball {

Mass cell_vectors(const Input& input, History* history) {
  constexpr std::array<int, 8> kDown{-1, -1, 0, 1, 1, 1, 0, -1};
  constexpr std::array<int, 8> kRight{0, 1, 1, 1, 0, -1, -1, -1};
  const int n = input.size;
  const auto wrap = [n](std::int64_t place) {
    return static_cast<int>(((place - 1) % n + n) % n + 1);
  };
  const auto index = [n](const Fireball& ball) { return (ball.row - 1) * n + ball.col - 1; };
  std::vector<std::vector<Fireball>> grid(n * n);
  for (const Fireball& ball : input.fireballs) grid[index(ball)].push_back(ball);

  for (std::int64_t turn = 0; turn < input.turns; ++turn) {
    std::vector<std::vector<Fireball>> next(n * n);
    for (const auto& cell : grid) {
      for (Fireball ball : cell) {
        ball.row = wrap(ball.row + kDown[ball.direction] * (ball.speed % n));
        ball.col = wrap(ball.col + kRight[ball.direction] * (ball.speed % n));
        next[index(ball)].push_back(ball);
      }
    }
    if (history != nullptr) history->emplace_back();
    for (auto& cell : next) {
      if (cell.size() > 1) {
        Mass mass = 0;
        Mass speed = 0;
        std::size_t odd = 0;
        for (const Fireball& ball : cell) {
          mass += ball.mass;
          speed += ball.speed;
          odd += ball.direction % 2;
        }
        Fireball part{cell[0].row, cell[0].col, mass / 5,
                      static_cast<std::int64_t>(speed / cell.size()),
                      odd == 0 || odd == cell.size() ? 0 : 1};
        cell.clear();
        for (; part.mass > 0 && part.direction < 8; part.direction += 2) cell.push_back(part);
      }
      if (history != nullptr) history->back().append_range(cell);
    }
    grid = std::move(next);
  }
  Mass total = 0;
  for (const auto& cell : grid) {
    for (const Fireball& ball : cell) total += ball.mass;
  }
  return total;
}

}  // namespace fireball
