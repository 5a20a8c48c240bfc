#include "properties/fireball/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace fireball {
namespace {

constexpr std::size_t kMostLines = 8;
constexpr std::array kArrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};

}  // namespace

std::string show(Balls balls) {
  std::ranges::sort(balls);
  std::string text;
  for (auto first = balls.begin(), last = first; first != balls.end(); first = last) {
    text += fmt::format("{}{}", text.empty() ? "" : " ", first->mass);
    for (; last != balls.end() && last->mass == first->mass && last->speed == first->speed; ++last)
      text += kArrows[last->direction & 7];
    text += std::to_string(first->speed);
  }
  return text;
}

Window::Window(int size, const Balls& focus) {
  std::set<int> kept_rows;
  std::set<int> kept_cols;
  for (int line = 1; line <= size && static_cast<std::size_t>(size) <= kMostLines; ++line)
    kept_rows.insert(line), kept_cols.insert(line);
  for (const Fireball& ball : focus) {
    const auto has_room = [](const std::set<int>& kept, int line) {
      return kept.size() < kMostLines || kept.contains(line);
    };
    if (has_room(kept_rows, ball.row) && has_room(kept_cols, ball.col))
      kept_rows.insert(ball.row), kept_cols.insert(ball.col);
  }
  rows.assign(kept_rows.begin(), kept_rows.end());
  cols.assign(kept_cols.begin(), kept_cols.end());
}

crosscheck::Board Window::draw(const Balls& balls) const {
  if (rows.empty()) return {};
  std::map<std::pair<int, int>, Balls> cells;
  for (const Fireball& ball : balls) {
    if (std::ranges::binary_search(rows, ball.row) && std::ranges::binary_search(cols, ball.col))
      cells[{ball.row, ball.col}].push_back(ball);
  }
  crosscheck::Board board{{""}};
  for (const int col : cols) board[0].push_back(fmt::format("c{}", col));
  for (const int row : rows) {
    board.push_back({fmt::format("r{}", row)});
    for (const int col : cols)
      board.back().push_back(cells.contains({row, col}) ? show(cells[{row, col}]) : "·");
  }
  return board;
}

}  // namespace fireball
