// A fireball solver for the default profile, with planted faults. -DFAULT=n turns on fault n, and
// 0 is correct. The faults are held out: do not read on if you tune the search or the shrinker.
//
// When FINDING_LOG names a file, each run appends "<CLOCK_MONOTONIC nanoseconds> <input hash>".
#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "total_mass.hpp"

#ifndef FAULT
#define FAULT 0
#endif

namespace {

// smallest.json refers to these by number.
enum Fault {
  kNone,
  kWrapByAbs,
  kSpeedReducedOnReading,
  kTotalInSixteenBits,
  kMassDividedPerFireball,
  kParityOfDirectionSum,
  kGivesUpOnQuietStart,
  kDiagonalsSwapped,
  kWeightlessSurvive,
  kSpeedCarriesIntoMass,
  kDecimalCellKey,
  kSpeedRoundedUp,
  kSixteenSlotsPerCell,
  kVanishesAtFive,
  kParityOfFirstAndLast,
  kLastCellNeverMerges,
  kUnsignedWrap,
  kRunningSpeedAverage,
  kMassInTenBits,
  kAllOddCountsAsMixed,
  kStopsOneTurnEarly,
  kInputArrayTooShort,
  kStationarySkipped,
  kPoolOfOnePerCell,
  kTurnsCapped,
};

constexpr bool has(Fault fault) { return fault == FAULT; }

struct Fireball {
  int row, column, mass, speed, direction;
};

struct Cell {
  Fireball first;
  int count, mass, fifths, speed, running_speed, odd, direction_sum, last_direction;
};

int wrap(int position, int n) {
  if (has(kWrapByAbs)) return std::abs(position) % n;
  if (has(kUnsignedWrap)) return static_cast<unsigned>(position) % n;
  return (position % n + n) % n;
}

void move(Fireball& ball, int n) {
  static constexpr std::array<int, 8> kDown{-1, -1, 0, 1, 1, 1, 0, -1};
  static constexpr std::array<int, 8> kRight{0, 1, 1, 1, 0, -1, -1, -1};
  int direction = ball.direction;
  if (has(kDiagonalsSwapped) && (direction == 5 || direction == 7)) direction = 12 - direction;
  ball.row = wrap(ball.row + kDown[direction] * ball.speed, n);
  ball.column = wrap(ball.column + kRight[direction] * ball.speed, n);
}

void land(const Fireball& ball, Cell& cell) {
  if (has(kSixteenSlotsPerCell) && cell.count == 16) return;
  if (cell.count == 0) cell.first = ball;
  cell.running_speed = cell.count == 0 ? ball.speed : (cell.running_speed + ball.speed) / 2;
  cell.count += 1;
  cell.mass += ball.mass;
  cell.fifths += ball.mass / 5;
  cell.speed += ball.speed;
  cell.odd += ball.direction % 2;
  cell.direction_sum += ball.direction;
  cell.last_direction = ball.direction;
}

bool same_parity(const Cell& cell) {
  if (has(kParityOfDirectionSum)) return cell.direction_sum % 2 == 0;
  if (has(kParityOfFirstAndLast)) return cell.first.direction % 2 == cell.last_direction % 2;
  if (has(kAllOddCountsAsMixed)) return cell.odd == 0;
  return cell.odd == 0 || cell.odd == cell.count;
}

void split(const Cell& cell, std::vector<Fireball>& balls) {
  int mass = has(kMassDividedPerFireball) ? cell.fifths : cell.mass / 5;
  if (has(kVanishesAtFive) && cell.mass <= 5) return;
  if (mass == 0 && !has(kWeightlessSurvive)) return;
  if (has(kMassInTenBits)) mass &= 1023;
  int speed = (cell.speed + (has(kSpeedRoundedUp) ? cell.count - 1 : 0)) / cell.count;
  if (has(kRunningSpeedAverage)) speed = cell.running_speed;
  for (int direction = same_parity(cell) ? 0 : 1; direction < 8; direction += 2) {
    balls.push_back({cell.first.row, cell.first.column, mass, speed, direction});
  }
}

// Plays one turn and says whether anything merged. `cells` is empty before and after.
bool play_turn(int n, std::vector<Fireball>& balls, std::vector<Cell>& cells) {
  std::vector<Fireball> next;
  std::vector<int> occupied;
  next.reserve(2 * balls.size());
  occupied.reserve(balls.size());
  for (Fireball& ball : balls) {
    move(ball, n);
    const int key = ball.row * (has(kDecimalCellKey) ? std::min(n, 10) : n) + ball.column;
    if ((has(kStationarySkipped) && ball.speed % n == 0) ||
        (has(kLastCellNeverMerges) && key >= 2499)) {
      next.push_back(ball);
      continue;
    }
    if (cells[key].count == 0) occupied.push_back(key);
    land(ball, cells[key]);
  }
  bool merged = false;
  for (const int key : occupied) {
    if (cells[key].count == 1) {
      next.push_back(cells[key].first);
    } else {
      split(cells[key], next);
      merged = true;
    }
    cells[key] = {};
  }
  if (has(kPoolOfOnePerCell) && next.size() > cells.size()) next.resize(cells.size());
  balls.swap(next);
  return merged;
}

std::vector<Fireball> read_fireballs(const int* fields, int count, int n) {
  if (has(kInputArrayTooShort)) count = std::min(count, 1024);
  std::vector<Fireball> balls;
  for (int i = 0; i < count; ++i, fields += 5) {
    Fireball ball{fields[0] - 1, fields[1] - 1, fields[2], fields[3], fields[4]};
    if (has(kSpeedReducedOnReading)) ball.speed %= n;
    if (has(kSpeedCarriesIntoMass)) {
      const int packed = ball.mass * 1000 + ball.speed;
      ball.mass = packed / 1000;
      ball.speed = packed % 1000;
    }
    balls.push_back(ball);
  }
  return balls;
}

// The hash is FNV-1a over whole values, so spacing does not matter. compare.py computes it too.
void log_run(const std::vector<int>& tokens) {
  const char* path = std::getenv("FINDING_LOG");
  std::FILE* log = path == nullptr ? nullptr : std::fopen(path, "a");
  if (log == nullptr) return;
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const int token : tokens) hash = (hash ^ token) * 0x100000001b3;
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t nanoseconds = std::int64_t{now.tv_sec} * 1'000'000'000 + now.tv_nsec;
  std::fprintf(log, "%" PRId64 " %" PRIu64 "\n", nanoseconds, hash);
  std::fclose(log);
}

}  // namespace

int total_mass(const int* tokens) {
  const int n = tokens[0];
  const int turns = has(kTurnsCapped) ? std::min(tokens[2], 500) : tokens[2];
  std::vector<Fireball> balls = read_fireballs(tokens + 3, tokens[1], n);
  std::vector<Cell> cells(n * n);
  // Every path repeats after n turns, so no merge follows n quiet ones.
  const int patience = has(kStopsOneTurnEarly) ? n - 1 : n;
  int last_merge = 0;
  for (int turn = 1; turn <= turns && turn - last_merge <= patience; ++turn) {
    if (has(kGivesUpOnQuietStart) && last_merge == 0 && turn > 32) break;
    if (play_turn(n, balls, cells)) last_merge = turn;
  }
  int total = 0;
  for (const Fireball& ball : balls) total += ball.mass;
  return has(kTotalInSixteenBits) ? static_cast<std::uint16_t>(total) : total;
}

int main() {
  std::vector<int> tokens;
  for (int token = 0; std::scanf("%d", &token) == 1;) tokens.push_back(token);
  log_run(tokens);
  if (tokens.size() < 3 || tokens.size() != 3 + 5 * static_cast<std::size_t>(tokens[1])) {
    std::fputs("expected N M K, then M lines of r c m s d\n", stderr);
    return 2;
  }
  std::printf("%d\n", total_mass(tokens.data()));
}
