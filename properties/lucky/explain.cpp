// The matrix with its extremes marked, and why a solver's values are wrong.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

#include "oracles/lucky/oracle.hpp"
#include "properties/lucky/problem.hpp"

namespace lucky {
namespace {

constexpr std::size_t kMostLines = 10;
constexpr std::size_t kMostReasons = 6;

std::string place(const Cell& cell) { return fmt::format("r{} c{}", cell.row + 1, cell.col + 1); }

// For each row its first minimum, and for each column its first maximum.
struct Extremes {
  explicit Extremes(const Matrix& matrix) : lows(matrix.rows), highs(matrix.cols) {
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
      const Cell cell{i / matrix.cols, i % matrix.cols, matrix.values[i]};
      if (cell.col == 0 || cell.value < lows[cell.row].value) lows[cell.row] = cell;
      if (cell.row == 0 || cell.value > highs[cell.col].value) highs[cell.col] = cell;
    }
  }
  Cells lows;
  Cells highs;
};

std::vector<std::string> tokens_of(std::string answer) {
  std::ranges::replace_if(
      answer, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
  std::istringstream words(answer);
  return {std::istream_iterator<std::string>(words), {}};
}

class Critic {
 public:
  Critic(const Matrix& matrix, const Extremes& extremes, const Cells& lucky)
      : matrix_(matrix), extremes_(extremes), lucky_(lucky) {}

  std::vector<std::string> reasons;
  Cells focus;

  void review(const std::vector<std::string>& given) {
    const std::string right = lucky_.empty() ? "" : std::to_string(lucky_[0].value);
    std::set<std::string> told{right};
    for (const std::string& token : given) {
      if (reasons.size() < kMostReasons && told.insert(token).second) object_to(token);
    }
    const auto times = static_cast<std::size_t>(std::ranges::count(given, right));
    if (times == lucky_.size()) return;
    if (times > 0)
      reasons.push_back(fmt::format("It gave {} {}, but that value is lucky in {} cell{}.", right,
                                    times == 1 ? "once" : fmt::format("{} times", times),
                                    lucky_.size(), lucky_.size() == 1 ? "" : "s"));
    for (std::size_t i = 0; times < lucky_.size() && i < std::min(lucky_.size(), kMostReasons);
         ++i) {
      reasons.push_back(fmt::format(
          "{} {} at {}: nothing in its row is smaller, and nothing in its column is larger.",
          times == 0 ? "It missed" : "Lucky is", right, place(lucky_[i])));
    }
  }

 private:
  void object_to(const std::string& token) {
    const std::size_t before = reasons.size();
    for (std::size_t i = 0; i < matrix_.values.size() && reasons.size() < before + 3; ++i) {
      const Cell cell{i / matrix_.cols, i % matrix_.cols, matrix_.values[i]};
      if (fmt::format_int(cell.value).c_str() != token) continue;
      const bool smaller = extremes_.lows[cell.row].value < cell.value;
      const Cell& spoiler = smaller ? extremes_.lows[cell.row] : extremes_.highs[cell.col];
      reasons.push_back(fmt::format(
          "It gave {}, but {} is not lucky: {} at {} is {}.", token, place(cell), spoiler.value,
          place(spoiler), smaller ? "smaller, in the same row" : "larger, in the same column"));
      focus.insert(focus.end(), {cell, spoiler});
    }
    if (reasons.size() == before)
      reasons.push_back(
          fmt::format("It gave {}, which is not in the matrix.", token.substr(0, 60)));
  }

  const Matrix& matrix_;
  const Extremes& extremes_;
  const Cells& lucky_;
};

// The lines of the cells in focus, and then the first ones.
std::set<std::size_t> lines_shown(const Cells& focus, std::size_t Cell::*line, std::size_t count) {
  std::set<std::size_t> lines;
  for (std::size_t i = 0; i < focus.size() && lines.size() < kMostLines; ++i)
    lines.insert(focus[i].*line);
  for (std::size_t i = 0; i < count && lines.size() < kMostLines; ++i) lines.insert(i);
  return lines;
}

crosscheck::Board draw(const Matrix& matrix, const Extremes& extremes, const Cells& focus) {
  const auto cols = lines_shown(focus, &Cell::col, matrix.cols);
  crosscheck::Board board{{""}};
  std::vector<std::string> highs{"max"};
  for (const std::size_t col : cols) {
    board[0].push_back(fmt::format("c{}", col + 1));
    highs.push_back(std::to_string(extremes.highs[col].value));
  }
  board[0].emplace_back("min");
  for (const std::size_t row : lines_shown(focus, &Cell::row, matrix.rows)) {
    board.push_back({fmt::format("r{}", row + 1)});
    for (const std::size_t col : cols) {
      const std::int64_t value = matrix.at(row, col);
      const bool low = value == extremes.lows[row].value;
      const bool high = value == extremes.highs[col].value;
      board.back().push_back(fmt::format("{}{}",
                                         low && high ? "★"
                                         : low       ? "▽"
                                         : high      ? "△"
                                                     : "",
                                         value));
    }
    board.back().push_back(std::to_string(extremes.lows[row].value));
  }
  highs.emplace_back();
  board.push_back(highs);
  return board;
}

}  // namespace

crosscheck::Explanation explain(const Matrix& matrix, const crosscheck::Witness<Matrix>& witness) {
  const Cells lucky = oracle(matrix);
  const Extremes extremes(matrix);
  Critic critic(matrix, extremes, lucky);
  if (const auto answer = witness.answer(matrix)) critic.review(tokens_of(*answer));
  critic.focus.append_range(lucky);
  crosscheck::Step step{fmt::format("{} by {}, with {} lucky cell{}", matrix.rows, matrix.cols,
                                    lucky.size(), lucky.size() == 1 ? "" : "s")};
  if (!matrix.values.empty()) step.expected = draw(matrix, extremes, critic.focus);
  if (std::max(matrix.rows, matrix.cols) > kMostLines)
    step.notes.emplace_back("Only some rows and columns are drawn.");
  return {critic.reasons,
          "▽ the least in its row, △ the greatest in its column, ★ both, so lucky.",
          {step}};
}

}  // namespace lucky
