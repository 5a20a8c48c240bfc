// The table of fireball solvers. A new variant is a file in solvers/fireball and a line here.
#include "properties/fireball/problem.hpp"
#include "solvers/fireball/faulty/slips.hpp"

// For Mass f(const Input&), and for Mass f(const Input&, History*), which shows its state.
#define PLAIN(f)                     \
  [](const Input& input, History*) { \
    Mass f(const Input&);            \
    return f(input);                 \
  },                                 \
      false
#define SHOWING(f)                           \
  [](const Input& input, History* history) { \
    Mass f(const Input&, History*);          \
    return f(input, history);                \
  },                                         \
      true

namespace fireball {
namespace {

Variant faulty(const std::string& name, Slip slip) {
  return {"faulty/" + name,
          [slip](const Input& input, History* history) { return slipped(slip, input, history); },
          true,
          {"K <= 1000"}};
}

}  // namespace

const std::vector<Variant>& variants() {
  static const std::vector<Variant> table{
      {"step-loop", SHOWING(step_loop), {"K <= 1000", "M * K * max(s) <= 10^6"}},
      {"cell-vectors", SHOWING(cell_vectors), {"K <= 1000"}},
      {"aggregated", SHOWING(aggregated), {"K <= 1000"}},
      {"fast", PLAIN(fast)},

      faulty("stale-parity", Slip::StaleParity),
      faulty("parity-kept-when-alone", Slip::ParityKeptWhenAlone),
      faulty("parity-of-sum", Slip::ParityOfSum),
      faulty("parity-of-ends", Slip::ParityOfEnds),
      faulty("wraps-once", Slip::WrapsOnce),
      faulty("reduces-speed", Slip::ReducesSpeed),
      faulty("rounds-speed", Slip::RoundsSpeed),
      faulty("fifth-of-each", Slip::FifthOfEach),
      faulty("keeps-massless", Slip::KeepsMassless),
      faulty("vanishes-at-five", Slip::VanishesAtFive),
      faulty("anticlockwise", Slip::Anticlockwise),
      faulty("one-turn-short", Slip::OneTurnShort),
      faulty("stops-at-half-period", Slip::StopsAtHalfPeriod),
      faulty("odd-product", Slip::OddProduct),
      faulty("short-cell-mass", Slip::ShortCellMass),
      faulty("short-total", Slip::ShortTotal),
      faulty("four-bit-count", Slip::FourBitCount),
      faulty("stops-after-32-quiet", Slip::StopsAfter32Quiet),
      faulty("room-for-one-each", Slip::RoomForOneEach),
      faulty("room-for-input", Slip::RoomForInput),
      faulty("speed-table-short", Slip::SpeedTableShort),
      faulty("byte-turns", Slip::ByteTurns),
  };
  return table;
}

}  // namespace fireball
