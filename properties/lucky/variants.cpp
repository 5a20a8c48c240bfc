// The table of lucky solvers. A new variant is a file in solvers/lucky and a line here.
#include "properties/lucky/problem.hpp"
#include "solvers/lucky/faulty/slips.hpp"

// For Cells f(const Matrix&).
#define PLAIN(f)             \
  [](const Matrix& matrix) { \
    Cells f(const Matrix&);  \
    return f(matrix);        \
  }

namespace lucky {

void add_variants(Problem& problem) {
  problem.solver("first-hit", PLAIN(first_hit), {"R == C", "distinct(a)"});
  problem.solver("all-results", PLAIN(all_results));
  problem.solver("minimax", PLAIN(minimax));

  const auto faulty = [&](const char* name, Slip slip) {
    problem.faulty(name, [slip](const Matrix& matrix) { return slipped(slip, matrix); });
  };
  faulty("first-minimum-only", Slip::FirstMinimumOnly);
  faulty("reports-once", Slip::ReportsOnce);
  faulty("maxima-from-zero", Slip::MaximaFromZero);
  faulty("skips-last-row", Slip::SkipsLastRow);
  faulty("swaps-roles", Slip::SwapsRoles);
  faulty("any-column", Slip::AnyColumn);
  faulty("assumes-square", Slip::AssumesSquare);
  faulty("infinity-too-small", Slip::InfinityTooSmall);
  faulty("compares-as-float", Slip::ComparesAsFloat);
  faulty("mask-of-32-columns", Slip::MaskOf32Columns);
  faulty("room-for-64", Slip::RoomFor64);
  faulty("minus-one-means-none", Slip::MinusOneMeansNone);
}

}  // namespace lucky
