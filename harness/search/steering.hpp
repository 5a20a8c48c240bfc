// Moves an input's values, lengths and counts until a comparison in the program lands on equality.
#pragma once

#include "harness/generate/cells.hpp"
#include "harness/run/trace.hpp"

namespace crosscheck {

// Cells that move together, each by the same offset or by its opposite.
struct Direction {
  std::vector<Cell> with;
  std::vector<Cell> against = {};
  bool repeats = false;  // The rows that a count gains repeat the earlier ones.
};

class Steering {
 public:
  using TraceFunction = std::function<std::optional<Trace>(const Input&)>;

  struct Point {
    Wide offset;
    Input input;
    Trace trace;
  };

  // It makes at most `runs` calls of the trace, each on a valid input.
  Steering(Builder& builder, Dice& dice, TraceFunction trace, int runs)
      : builder_(builder),
        dice_(dice),
        filler_(rc::Random(dice.next())),
        trace_(std::move(trace)),
        runs_(runs) {}

  bool keeps_sizes = false;

  std::optional<Direction> draw_direction(const Input& input);
  // The cells that hold one of the comparison's operands, and the offset that makes them the other.
  std::optional<std::pair<Direction, Wide>> substitution(const Input& input, const Site& site);

  // An offset to try first.
  Wide draw_step(const Input& input, const Direction& direction);
  std::optional<Point> probe(const Input& base, const Direction& direction, Wide offset);

  // Inputs on which the site's operands are equal once more than in `base`, and their neighbours.
  // Failing that, the nearest found. It starts with `direction`, whose first probe may have been
  // made.
  std::vector<Input> solve(Point base, std::uint64_t site, Direction direction,
                           std::optional<Point> first);

 private:
  enum class Result { Landed, Straddled, Stuck };

  Interval offsets(const Input& input, const Direction& direction) const;
  std::optional<Input> turned(const Input& base, const Direction& direction, Wide offset);
  Direction next_direction(const Input& input, Direction last);
  bool lands(const Point& point) const;
  Result search_line(Point& best, const Direction& direction, std::optional<Point> first);
  void keep_landing(const Input& base, const Direction& direction, Wide offset);
  void try_a_factor(Point& point, const Direction& direction);

  Builder& builder_;
  Dice& dice_;
  Dice filler_;  // Every probe draws new rows from a copy of this, so that they stay the same.
  TraceFunction trace_;
  int runs_;
  std::uint64_t site_ = 0;
  std::uint64_t equal_ = 0;
  std::vector<Input> found_;
};

}  // namespace crosscheck
